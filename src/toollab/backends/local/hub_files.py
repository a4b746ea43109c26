"""Single files of the Hugging Face cache: checked against the hub's hashes, fetched resumably."""

from pathlib import Path

from filelock import FileLock
from huggingface_hub import constants, hf_hub_url
from huggingface_hub.file_download import http_get
from huggingface_hub.hf_api import RepoFile
from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]
from huggingface_hub.utils.sha import git_hash

from toollab.checksums import sha256

_POINTER = "version https://git-lfs.github.com/spec/v1\noid sha256:{}\nsize {}\n"
_LARGEST_IN_GIT = 100_000_000  # spares reading gigabytes into memory


def repository_folder(base: str) -> Path:
    name = f"models--{base.replace('/', '--')}"
    return Path(constants.HF_HUB_CACHE).expanduser() / name


def fetched_gb(base: str) -> float:
    """What the cache holds of a model already, half-fetched files included."""
    return sum(file.lstat().st_size for file in repository_folder(base).rglob("*")) / 1e9


def matches(path: Path, listed: RepoFile) -> bool:
    """The hub lists the git hash of a small file, and of a large one's Git LFS pointer."""
    size = path.stat().st_size
    if size != listed.size:
        return False
    pointer = _POINTER.format(sha256(path), size)
    if git_hash(pointer.encode()) == listed.blob_id:
        return True
    return size < _LARGEST_IN_GIT and git_hash(path.read_bytes()) == listed.blob_id


def fetch_large(base: str, commit: str, listed: RepoFile) -> None:
    """The hub's client drops a half-fetched file when it stops, and one file can be 5 GB."""
    repository = repository_folder(base)
    target = repository / "snapshots" / commit / listed.path
    if not listed.lfs or (repository / "blobs" / listed.lfs.sha256).is_file():
        return  # the client fetches or links it
    part = repository / f"{listed.lfs.sha256}.part"
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{part}.lock"):  # two programs may start at once
        if target.is_file():
            return
        with part.open("ab") as file:
            if file.tell() < listed.size:
                http_get(
                    hf_hub_url(base, listed.path, revision=commit),
                    file,
                    resume_size=file.tell(),
                    headers=build_hf_headers(),
                    expected_size=listed.size,
                    displayed_filename=listed.path,
                )
        if not matches(part, listed):
            part.unlink()
            raise OSError(f"{listed.path} arrived damaged.")
        part.replace(target)
