FROM python:3.13-slim

COPY . /src
RUN pip install --no-cache-dir -c /src/constraints.txt /src \
    && useradd --uid 10001 --no-create-home grid \
    && install -d -o grid -m 700 /data

# No USER: the entry script hands a root-owned volume to grid, and then becomes grid.
# No VOLUME: some platforms refuse it. Mount one at /data.
WORKDIR /data
ENV DAILY_GRID_DATA=/data container=oci

# The touch board's port. It is opened only if DAILY_GRID_PUBLIC_URL is set.
ENV DAILY_GRID_LISTEN=0.0.0.0:8080
EXPOSE 8080

HEALTHCHECK --interval=60s --timeout=15s --start-period=120s CMD ["daily-grid", "doctor", "--health"]
ENTRYPOINT ["sh", "/src/deploy/entrypoint.sh"]
CMD ["run"]
