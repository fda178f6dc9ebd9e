-- What the user chose, such as the default model.
CREATE TABLE preference (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

-- A single run or a sweep. `record` holds the plan and the data that it saw, as JSON.
CREATE TABLE training (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    record TEXT NOT NULL
) STRICT;

-- `record` holds the run's head, seed and results as JSON, and `claims` its right answers for each claim.
CREATE TABLE run (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    training TEXT NOT NULL REFERENCES training ON DELETE CASCADE,
    name TEXT NOT NULL,
    state TEXT NOT NULL,
    record TEXT NOT NULL,
    claims TEXT NOT NULL DEFAULT '[]',
    UNIQUE (training, name)
) STRICT;

CREATE TABLE curve_point (
    run INTEGER NOT NULL REFERENCES run ON DELETE CASCADE,
    step INTEGER NOT NULL,
    epoch REAL NOT NULL,
    loss REAL NOT NULL,
    learning_rate REAL NOT NULL,
    rows_per_second REAL NOT NULL,
    memory_bytes INTEGER NOT NULL,
    gate_saturation REAL,
    gate_spread REAL,
    dev_accuracy REAL,
    dev_macro_f1 REAL,
    PRIMARY KEY (run, step)
) STRICT, WITHOUT ROWID;
