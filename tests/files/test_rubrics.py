import pytest

from critbench import InputError
from critbench.files.rubrics import BUNDLED_RUBRICS, load_rubric


@pytest.mark.parametrize("name", [path.stem for path in BUNDLED_RUBRICS.glob("*.yaml")])
def test_bundled_rubrics_load_by_name(name):
    assert load_rubric(name).criteria


def test_a_bare_question_is_worth_one_point(tmp_path):
    (tmp_path / "house.yaml").write_text("criteria:\n  - {criterion_id: a, description: Is it short}\n")
    rubric = load_rubric(tmp_path / "house.yaml")
    assert (rubric.name, rubric.criteria[0].levels) == ("house", [0, 1])


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("defualt", "Did you mean 'default'"),
        ({"format": 2, "name": "a", "criteria": [{"criterion_id": "a", "description": "b"}]}, "reads format 1"),
        ({"name": "a", "criteria": [{"criterion_id": "a", "description": "b"}] * 2}, "has that id"),
    ],
)
def test_a_bad_rubric_is_explained(source, message):
    with pytest.raises(InputError, match=message):
        load_rubric(source)
