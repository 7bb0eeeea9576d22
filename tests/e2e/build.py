"""Where the programs under test are."""

import os
import re
import subprocess
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

DEFAULT_PREFIX = Path(__file__).resolve().parents[2] / ".build" / "test" / "prefix"


@dataclass(frozen=True)
class Build:
    game: Path
    cli: Path
    env: dict[str, str]
    prefix: Path | None  # None for a build folder

    @property
    def schemas(self) -> Path:
        if self.prefix is None:
            return Path(self.env["GSETTINGS_SCHEMA_DIR"])
        return self.prefix / "share" / "glib-2.0" / "schemas"

    @property
    def server(self) -> Path:
        """It does not exist in a build without battles."""
        if self.prefix is None:
            return self.game.parents[1] / "server" / "nonet-server"
        return self.prefix / "bin" / "nonet-server"

    @cached_property
    def _gtk(self) -> Path:
        libraries = subprocess.check_output(["ldd", self.game], text=True)
        return Path(re.findall(r"=> (.*/libgtk-4\.so\S*)", libraries)[0])

    @property
    def gtk_minor(self) -> int:
        """GTK 4.24.1 is libgtk-4.so.1.2400.1."""
        return int(self._gtk.resolve().name.split(".")[3]) // 100

    @property
    def data_dirs(self) -> str:
        """A GTK from outside the system aborts unless it finds its own settings schemas."""
        gtk = re.match(r"(.*)/lib/libgtk-4\.so", str(self._gtk))
        return (f"{gtk[1]}/share:" if gtk else "") + "/usr/local/share:/usr/share"

    @staticmethod
    def from_environment() -> "Build":
        if "NONET_BUILD" in os.environ:
            folder = Path(os.environ["NONET_BUILD"]).resolve()
            env = {
                "GSETTINGS_SCHEMA_DIR": str(folder / "data"),
                "NONET_LOCALEDIR": str(folder / "po"),
            }
            return Build(folder / "src/ui/nonet", folder / "src/cli/nonet-cli", env, None)

        prefix = Path(os.environ.get("NONET_PREFIX", DEFAULT_PREFIX)).resolve()
        return Build(prefix / "bin/nonet", prefix / "bin/nonet-cli", {}, prefix)
