"""`make app` runs this."""

from scripts.download.build import build
from scripts.download.target import Target

if __name__ == "__main__":
    build(Target())
