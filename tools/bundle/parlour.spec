"""PyInstaller's recipe for Parlour's folder. `Analysis` and the other builders are given to it."""

import sys
from pathlib import Path

from game import VERSION
from tools.bundle import contents, looks
from tools.bundle.licences import write_licences

WORK = Path(workpath)
UNUSED = [
    *("tkinter", "readline", "curses", "pytest", "hypothesis", "setuptools", "pkg_resources"),
    *("PIL._avif", "PIL._imagingft", "PIL._imagingcms", "numba.np.ufunc.tbbpool"),
    "numba.np.ufunc.omppool",
]
# Every Linux has the first two, and its graphics drivers may need newer ones than ours.
# pygame's own font is never used, and is under the GPL.
LEFT_OUT = ("libstdc++.so", "libgcc_s.so", "freesansbold.ttf")


def kept(entries):
    """A link between libraries, on Linux, is not needed, and not every unzipper could make it."""
    return [
        (name, source, kind)
        for name, source, kind in entries
        if not Path(name).name.startswith(LEFT_OUT)
        and not (kind == "SYMLINK" and sys.platform == "linux")
    ]


found = Analysis(
    [str(Path(SPECPATH, "launch.py"))],
    pathex=[str(contents.ROOT)],
    hiddenimports=[*contents.modules(), *contents.compiled_helpers()],
    datas=[(str(contents.ROOT / path), str(path.parent)) for path in contents.data()],
    excludes=UNUSED,
)
files, code, icon = kept(found.binaries + found.datas), PYZ(found.pure), looks.icon(WORK)


def program(name, *, console):
    version = looks.windows_version(name) if sys.platform == "win32" else None
    return EXE(
        code,
        found.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=None if sys.platform == "linux" else str(icon),
        version=version,
    )


# A Windows program either always has a console, or never prints to one. So there are two.
programs = [program("parlour", console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program("Play Parlour", console=False))
folder = COLLECT(*programs, files, name="Parlour")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Parlour.app",
        icon=str(icon),
        version=VERSION,
        bundle_identifier="games.parlour.Parlour",
        info_plist=looks.MAC_PROPERTIES,
    )

everything = [*files, *found.pure, *found.scripts]
sources = [Path(source) for _, source, kind in everything if kind != "SYMLINK" and source != "-"]
write_licences([one for one in sources if not one.is_relative_to(WORK)], Path(DISTPATH, "Licences"))
