"""The ways in which Python duplicates an object."""

import copy
import pickle
import subprocess
import sys

_CALL = """
import pickle, sys
subject, expression = pickle.load(sys.stdin.buffer)
pickle.dump(eval(expression), sys.stdout.buffer)
"""


def pickled(subject):
    return pickle.loads(pickle.dumps(subject))


DUPLICATES = [copy.deepcopy, pickled]


def in_a_fresh_process(subject, expression):
    """The value of an expression about `subject`, in a Python that has imported only what unpickling does."""
    done = subprocess.run([sys.executable, "-c", _CALL], input=pickle.dumps((subject, expression)), capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return pickle.loads(done.stdout)
