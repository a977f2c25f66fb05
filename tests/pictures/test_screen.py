from tests.pictures.screen import PICTURE, draw


def test_the_picture_is_of_the_real_screen(request):
    drawn = draw()
    if request.config.getoption("--update-golden"):
        PICTURE.write_text(drawn, encoding="utf-8")
    assert PICTURE.read_text(encoding="utf-8") == drawn, "Run `python -m tests.pictures.screen`."
