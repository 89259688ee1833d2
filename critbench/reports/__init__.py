"""Results for people: terminal, HTML, JUnit and spreadsheets."""
