"""What every download gets: a limit on its size, and a checksum. `python packaging/downloads.py FILE ...`"""

import hashlib
import sys
from pathlib import Path

MOST_MB = 30


def finish_download(file: Path) -> None:
    """The checksum has the form that `sha256sum --check` reads."""
    size = file.stat().st_size / 1e6
    print(f"{file}: {size:.1f} MB")
    if size >= MOST_MB:
        sys.exit(f"A download must stay under {MOST_MB} MB.")
    digest = hashlib.sha256(file.read_bytes()).hexdigest()
    file.with_name(f"{file.name}.sha256").write_bytes(f"{digest}  {file.name}\n".encode())


if __name__ == "__main__":
    for name in sys.argv[1:]:
        finish_download(Path(name))
