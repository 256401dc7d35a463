"""A PulseAudio server of one's own, which plays into a null sink."""

import os
import subprocess
import time
from contextlib import contextmanager


@contextmanager
def pulseaudio(home):
    """Yields the environment of a program that should play there, and the server's process."""
    (home / ".asoundrc").write_text("pcm.!default { type pulse }\n")
    env = os.environ | {
        "HOME": str(home),
        "XDG_RUNTIME_DIR": str(home),
        "PULSE_SERVER": f"unix:{home}/socket",
    }
    socket = f"module-native-protocol-unix socket={home}/socket auth-anonymous=1"
    command = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "-L", socket]
    sink = "module-null-sink norewinds=1"  # or it would take 2 s to notice a new sound
    server = subprocess.Popen([*command, "-L", sink], env=env, stderr=subprocess.DEVNULL)
    try:
        while subprocess.run(["pactl", "info"], env=env, capture_output=True).returncode:
            assert server.poll() is None
            time.sleep(0.02)
        yield env, server
    finally:
        server.terminate()
        server.wait()
