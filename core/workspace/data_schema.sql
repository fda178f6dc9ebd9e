-- Data sets, their rows and their corrections. A list of texts is a BLOB in which each text ends with a NUL.

CREATE TABLE data_set (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT UNIQUE,  -- NULL while the set is being imported or deleted.
    source TEXT NOT NULL,
    column_names BLOB NOT NULL DEFAULT x''
) STRICT;

-- Never changed: an edit adds a text. An imported text has its row's key, and later ones start 2^31 above the first.
CREATE TABLE data_text (
    key INTEGER PRIMARY KEY,
    id TEXT NOT NULL,
    claim TEXT NOT NULL,
    passages BLOB NOT NULL,  -- Each passage's text, then its source.
    question TEXT NOT NULL,
    language TEXT NOT NULL,
    translation_group TEXT NOT NULL,
    column_names BLOB NOT NULL,
    column_values BLOB NOT NULL
) STRICT;

-- Narrow, so that relabelling or splitting a large set writes little.
CREATE TABLE data_row (
    key INTEGER PRIMARY KEY,  -- The set's id times 2^32 plus the row's number, so that a set is one range.
    imported_label INTEGER,
    text INTEGER NOT NULL,
    label INTEGER,
    split TEXT NOT NULL,
    removed INTEGER NOT NULL
) STRICT;

-- Version 1 is the import. An undo is a version too, so a version's rows never change.
CREATE TABLE data_change (
    data_set INTEGER NOT NULL,
    version INTEGER NOT NULL,
    kind TEXT NOT NULL,  -- 'import', 'edit', 'undo' or 'redo'.
    description TEXT NOT NULL,
    time TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    PRIMARY KEY (data_set, version)
) STRICT;

-- The rows that a version changed, as they were before it.
CREATE TABLE data_past (
    data_set INTEGER NOT NULL,
    version INTEGER NOT NULL,
    key INTEGER NOT NULL,
    text INTEGER NOT NULL,
    label INTEGER,
    split TEXT NOT NULL,
    removed INTEGER NOT NULL,
    PRIMARY KEY (data_set, version, key)
) STRICT, WITHOUT ROWID;
