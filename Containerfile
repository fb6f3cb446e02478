# UNTESTED: no container has been built from this file. docs/installing.md has the commands.
FROM docker.io/library/debian:12-slim AS build
RUN apt-get update && apt-get install --yes --no-install-recommends ca-certificates make
COPY . /source
WORKDIR /source
RUN make build && scripts/system-packages.sh package && scripts/package.sh /packages

FROM docker.io/library/debian:12-slim
COPY --from=build /packages/*.deb /tmp/
RUN apt-get update && apt-get install --yes --no-install-recommends /tmp/*.deb \
    && rm -rf /tmp/*.deb /var/lib/apt/lists/* \
    && useradd --system redoubt && install -d -o redoubt /data
USER redoubt
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["redoubt"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8080", "--db", "/data/redoubt.db"]
