"""The least that a Typer program can be."""

import typer


def main(name: str) -> None:
    """Say hello."""
    print(f"Hello {name}")


if __name__ == "__main__":
    typer.run(main)
