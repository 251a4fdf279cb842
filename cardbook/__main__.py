"""`python -m cardbook`."""

from cardbook.cli import main

if __name__ == "__main__":
    main()
