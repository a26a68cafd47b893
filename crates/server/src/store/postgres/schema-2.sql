-- Some databases of schema 1 have these two tables already.
CREATE TABLE IF NOT EXISTS noughts_outages (
    began bigint PRIMARY KEY,
    ended bigint NOT NULL
);
-- One row: when every node was last known to be well.
CREATE TABLE IF NOT EXISTS noughts_health (
    one boolean PRIMARY KEY DEFAULT true CHECK (one),
    well bigint NOT NULL
);
ALTER TABLE noughts_health DROP COLUMN IF EXISTS noted;
INSERT INTO noughts_health VALUES (true, 0) ON CONFLICT DO NOTHING;
ALTER TABLE noughts_service DROP COLUMN available_since;

-- The revision rises whenever an outage is added or lengthened, so a node reads only what it lacks.
ALTER TABLE noughts_health ADD COLUMN revision bigint NOT NULL DEFAULT 1;
ALTER TABLE noughts_outages ADD COLUMN revision bigint NOT NULL DEFAULT 1;

CREATE TABLE noughts_past_games (
    code bigint REFERENCES noughts_rooms ON DELETE CASCADE,
    number bigint,
    state text NOT NULL,
    PRIMARY KEY (code, number)
);
