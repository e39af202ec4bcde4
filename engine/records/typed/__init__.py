"""Hands as players write them in forums and messages: `Jh Jd Ah 9c 10s, up Qh, S3`."""
