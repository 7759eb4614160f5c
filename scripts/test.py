"""Run the tests from a checkout. Arguments go to pytest."""

import os
import sys

from environment import ROOT, become, prepare

if __name__ == "__main__":
    prepare("test")
    os.chdir(ROOT)
    become("-m", "pytest", "-q", "-rs", "--numprocesses=auto", *sys.argv[1:])
