# Wraps the archive that scripts/package has built on Linux. docs/hosting.md says how to run it.
# The base needs a C library at least as new as the builder's.
ARG BASE=docker.io/library/debian:stable-slim
FROM ${BASE}
ADD dist/noughts-*-linux-*.tar.gz /opt/
RUN ln -s /opt/noughts-*/noughts /usr/local/bin/noughts && install -d -o 10001 -g 10001 /data

USER 10001:10001
VOLUME /data
ENV NOUGHTS_HOST=0.0.0.0 NOUGHTS_PORT=3333 NOUGHTS_DB=/data/noughts.db NOUGHTS_NO_OPEN=1
EXPOSE 3333
ENTRYPOINT ["noughts"]
