-- Rows are added and never removed, so a run file is its own history.

CREATE TABLE plan (
    plan TEXT NOT NULL  -- JSON: the agent, its settings, k and limits
);

CREATE TABLE worlds (
    digest TEXT PRIMARY KEY,
    data BLOB NOT NULL  -- JSON, compressed with zlib
);

-- A task gets another row when its grading changes. Its stimulus never does, and its last row is the one in force.
CREATE TABLE tasks (
    id INTEGER PRIMARY KEY,
    task TEXT NOT NULL,
    stimulus TEXT NOT NULL,
    grading TEXT NOT NULL,
    summary TEXT NOT NULL,  -- JSON: the task's labels
    world TEXT NOT NULL REFERENCES worlds,
    data BLOB NOT NULL  -- JSON, compressed with zlib
);
CREATE INDEX tasks_by_name ON tasks (task, id);

CREATE TABLE tries (
    id INTEGER PRIMARY KEY,
    task TEXT NOT NULL,
    attempt INTEGER NOT NULL,
    try INTEGER NOT NULL,
    started TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    player TEXT NOT NULL,
    token TEXT UNIQUE,  -- of a play's handle
    UNIQUE (task, attempt, try)
);

CREATE TABLE events (
    try INTEGER NOT NULL REFERENCES tries,
    step INTEGER NOT NULL,
    event NOT NULL,  -- JSON: as text, or if it is long as a blob, compressed with zlib
    PRIMARY KEY (try, step)
);

-- A try gets a verdict here when it ends, or when a judge grades it as an unfinished play. Its last one is in force.
CREATE TABLE verdicts (
    id INTEGER PRIMARY KEY,
    try INTEGER NOT NULL REFERENCES tries,
    grading TEXT NOT NULL,
    given TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    verdict TEXT NOT NULL,  -- JSON
    tally TEXT NOT NULL  -- JSON: counts from the trace, so that a report reads no events
);
CREATE INDEX verdicts_by_try ON verdicts (try, id);

-- All that a judge has said, usable or not. The key is a hash of the judge and of all that it was shown.
CREATE TABLE replies (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL,
    judge TEXT NOT NULL,
    text TEXT NOT NULL,  -- JSON
    usage TEXT NOT NULL  -- JSON
);
CREATE INDEX replies_by_key ON replies (key, id);

-- Outside opinions. A labeller's last one on a try is in force.
CREATE TABLE labels (
    id INTEGER PRIMARY KEY,
    try INTEGER NOT NULL REFERENCES tries,
    labeller TEXT NOT NULL,
    kind TEXT NOT NULL,  -- human or model
    label TEXT NOT NULL,
    given TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ'))
);
