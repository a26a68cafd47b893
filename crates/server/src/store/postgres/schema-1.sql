-- Times are milliseconds since the Unix epoch. Space left in a page lets a move be written beside the last.
CREATE TABLE noughts_rooms (
    code bigint PRIMARY KEY,
    version bigint NOT NULL,
    expires bigint NOT NULL,
    state text NOT NULL
) WITH (fillfactor = 70);

-- One row.
CREATE TABLE noughts_service (
    one boolean PRIMARY KEY DEFAULT true CHECK (one),
    schema integer NOT NULL,
    rooms bigint NOT NULL,
    available_since bigint NOT NULL
);
INSERT INTO noughts_service VALUES (true, 0, 0, 0);

CREATE FUNCTION noughts_count_rooms() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE noughts_service SET rooms = rooms + CASE TG_OP WHEN 'INSERT' THEN counted ELSE -counted END
    FROM (SELECT count(*) AS counted FROM changed) AS change WHERE counted > 0;
    RETURN NULL;
END $$;
CREATE TRIGGER added AFTER INSERT ON noughts_rooms REFERENCING NEW TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION noughts_count_rooms();
CREATE TRIGGER removed AFTER DELETE ON noughts_rooms REFERENCING OLD TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION noughts_count_rooms();

-- The nodes fill these two again whenever a crash or a failover empties them.
CREATE UNLOGGED TABLE noughts_nodes (
    id bigint PRIMARY KEY,
    seen timestamptz NOT NULL,
    serving boolean NOT NULL
);
CREATE UNLOGGED TABLE noughts_presence (
    code bigint,
    node bigint REFERENCES noughts_nodes ON DELETE CASCADE,
    one integer NOT NULL,
    two integer NOT NULL,
    watchers integer NOT NULL,
    PRIMARY KEY (code, node)
);
