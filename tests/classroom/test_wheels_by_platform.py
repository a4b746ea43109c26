"""pip and uv choose wheels for each platform, from a folder of empty ones with real tags."""

from pathlib import Path
from zipfile import ZipFile

import pytest

from toollab.classroom.wheels import Target, download_wheels, this_machine
from toollab.errors import ToollabError

TORCH = {
    "windows": ("2.13.0", "py3-none-win_amd64"),
    "macos": ("2.13.0", "py3-none-macosx_14_0_arm64"),
    "linux": ("2.13.0+cpu", "py3-none-manylinux_2_31_x86_64"),
}
OTHER_PYTHON = "3.12" if this_machine().python != "3.12" else "3.13"


def empty_wheel(folder, name, version="1", tag="py3-none-any", needs=()):
    wheel = Path(folder, f"{name}-{version}-{tag}.whl").resolve()
    wheel.parent.mkdir(exist_ok=True)
    metadata = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
    metadata += [f"Requires-Dist: {need}" for need in needs]
    with ZipFile(wheel, "w") as archive:
        archive.writestr(f"{name}-{version}.dist-info/METADATA", "\n".join(metadata))
        archive.writestr(f"{name}-{version}.dist-info/WHEEL", f"Wheel-Version: 1.0\nTag: {tag}")
    return wheel


@pytest.fixture
def ours(monkeypatch, tmp_path):
    for version, tag in TORCH.values():
        empty_wheel("index", "torch", version, tag)
    empty_wheel("index", "torch", "2.13.0", TORCH["linux"][1], needs=["cuda"])
    for name in ("pip", "colorama", "appnope", "cuda"):
        empty_wheel("index", name)
    index = (tmp_path / "index").as_uri()
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", index)
    (tmp_path / "uv.toml").write_text(f'no-index = true\nno-cache = true\nfind-links = ["{index}"]')
    monkeypatch.setenv("UV_CONFIG_FILE", str(tmp_path / "uv.toml"))
    needs = ["colorama; sys_platform == 'win32'", "appnope; sys_platform == 'darwin'"]
    return empty_wheel("clé USB", "toollab", needs=["torch==2.13.0", *needs])


@pytest.mark.parametrize(
    ("platform", "own"), [("windows", {"colorama"}), ("macos", {"appnope"}), ("linux", set())]
)
def test_each_platform_gets_its_own_dependencies_and_no_cuda(ours, platform, own):
    download_wheels(ours, Target(platform, OTHER_PYTHON))
    names = [wheel.name for wheel in ours.parent.iterdir()]
    assert {name.partition("-")[0] for name in names} == {"toollab", "pip", "torch", *own}
    assert [name for name in names if "torch" in name] == [f"torch-{'-'.join(TORCH[platform])}.whl"]


def test_a_wheel_that_cannot_be_found_is_named(ours):
    next(Path("index").glob("colorama*")).unlink()
    with pytest.raises(ToollabError, match="(?s)could not be gathered.*colorama"):
        download_wheels(ours, Target("windows", OTHER_PYTHON))
