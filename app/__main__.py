import multiprocessing
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()  # in a bundle, every worker starts as this same program, and ends here
    from lanternwood.app.cli import main

    sys.exit(main())
