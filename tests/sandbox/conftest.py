from tests.sandbox.machine import nap, public, real_sandbox, sandbox, scratch

__all__ = ["nap", "public", "real_sandbox", "sandbox", "scratch"]
