"""Where the `referee` process starts."""

import gc


def run() -> None:
    # Start-up and replay make many objects and little garbage, so collecting at the usual rate is wasted time.
    gc.set_threshold(100_000)
    from referee.cli.main import main

    try:
        main()
    finally:
        gc.freeze()  # Skips the last collection. Every file has been closed by now.


if __name__ == "__main__":
    run()
