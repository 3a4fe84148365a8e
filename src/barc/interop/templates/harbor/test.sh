#!/bin/sh
exec python -m barc.interop.harbor_verifier /tests/$packed $record $trajectory /logs/verifier
