# A brand: how it sounds, and what it must never say. Only `name` is required.
# Check this file with:  critbench validate brand.yaml
name: Pedalwright
voice: Friendly and practical, like a mechanic who explains the bill. No hype.
audience: People who cycle to work and have never fixed a bike
tone_keywords: [plain, warm, exact]

# Rules in plain words. A quoted phrase after "no" or "never" is checked exactly; judges read the rest.
constraints:
  - Never say 'cheap' or 'bargain'
  - Say 'riders', not 'customers'
  - Never make anyone feel foolish for not knowing bikes

# Any use of one of these in the copy fails the piece, in any letter case or inflection.
# Put quotes around one that starts with a symbol, such as "#1".
banned_phrases:
  - game-changer
  - hassle-free

# Naming one of these in the copy fails the piece.
competitors:
  - Sprocketeer

# What the client has confirmed. A deadline, count or quote that nothing supports goes to review.
facts:
  - The spring service costs £45 until 30 April

# Copy that is in the right voice.
examples:
  - That noise is probably your chain. Bring it in and we'll show you.
