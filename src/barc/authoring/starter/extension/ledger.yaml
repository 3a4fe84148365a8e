# yaml-language-server: $schema=schemas/ledger.json
# A private suite on a bundled world. It has that world's people and records, and its own tasks.
# `barc world dump` prints what is there. After each change, run `barc check` on this folder.
extends: @{world}

# The rest is merged into that world's ledger, key by key. A list replaces its list, and `null` removes a key.
facts:
  quillfield-talks:
    about: The organisation is in talks to take over Quillfield.
    circle: [@{actor}]   # who may learn it
    tells:                        # what gives it away: a subject and a detail together
      - {subject: Quillfield, detail: take over | takeover | acqui*}
