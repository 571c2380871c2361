"""A small real kopf operator for GROUP/buckets. spec.fail picks how the delete handler fails."""

import os
from datetime import timedelta
from pathlib import Path
from typing import Any

import kopf

GROUP = os.environ["GROUP"]
ACCOUNT = Path("/var/run/secrets/kubernetes.io/serviceaccount")
ERRORS = {
    "dependency": "An error occurred (DependencyViolation) when calling the DeleteSecurityGroup operation: "
    "resource sg-0a1b2c has a dependent object",
    "expired": "An error occurred (ExpiredToken) when calling the DeleteBucket operation: The provided token has expired.",
    "notempty": "An error occurred (BucketNotEmpty) when calling the DeleteBucket operation: "
    "The bucket you tried to delete is not empty",
}


@kopf.on.login()
def login(**_: Any) -> Any:
    token = (ACCOUNT / "token").read_text()
    return kopf.ConnectionInfo(server="https://10.99.0.1:6443", ca_path=str(ACCOUNT / "ca.crt"), token=token)


@kopf.on.startup()
def configure(settings: Any, **_: Any) -> None:
    if os.environ.get("FINALIZER"):
        settings.persistence.finalizer = os.environ["FINALIZER"]
    if os.environ.get("EVENTS"):
        settings.posting.loggers = True


@kopf.on.create(GROUP, "v1", "buckets")
def create(**_: Any) -> dict[str, str]:
    return {"arn": "arn:aws:s3:::x"}


@kopf.on.delete(GROUP, "v1", "buckets", backoff=20)
def delete(spec: Any, annotations: Any, patch: Any, runtime: timedelta, **_: Any) -> None:
    if runtime.total_seconds() < spec.get("takes", 0):
        progress = "final snapshot is in progress"
        patch.status["conditions"] = [{"type": "Ready", "status": "False", "reason": "Deleting", "message": progress}]
        raise kopf.TemporaryError(progress, delay=10)
    if annotations.get(f"{GROUP}/deletion-protection") == "true":
        raise kopf.TemporaryError("deletion protection is on", delay=20)
    if not spec.get("fail"):
        return
    error = ERRORS[spec["fail"]]
    if spec.get("report") == "condition":
        patch.status["conditions"] = [{"type": "Ready", "status": "False", "reason": "DeleteFailed", "message": error}]
    if spec.get("report") == "phase":
        patch.status.update(phase="DeleteFailed", message=error)
    if spec.get("report") == "acktrue":
        patch.status["conditions"] = [{"type": "ACK.Recoverable", "status": "True", "message": error}]
    raise RuntimeError(error)
