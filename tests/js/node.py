import shutil
import subprocess

from tests.needs import missing
from tests.servers import ROOT


def node(*arguments, given=None):
    if not (program := shutil.which("node")):
        missing("the tests of the browser's code need `node` on PATH")
    command = [program, *map(str, arguments)]
    return subprocess.run(command, input=given, cwd=ROOT, capture_output=True, text=True)
