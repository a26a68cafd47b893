-- Each rise of noughts_service.available_since ends an outage, which began when all was last well.
CREATE TABLE noughts_outages (
    began bigint PRIMARY KEY,
    ended bigint NOT NULL
);

-- One row: when every node was last known to be well, and the last available_since that is in noughts_outages.
CREATE TABLE noughts_health (
    one boolean PRIMARY KEY DEFAULT true CHECK (one),
    well bigint NOT NULL,
    noted bigint NOT NULL
);
INSERT INTO noughts_health VALUES (true, 0, 0);
