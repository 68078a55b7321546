import multiprocessing
import sys

from lanternwood.app.cli import main

if __name__ == "__main__":
    multiprocessing.freeze_support()  # in a bundle, simulate's workers start as this same program
    sys.exit(main())
