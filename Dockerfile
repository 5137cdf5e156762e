# Any image with python3 3.11 or later and its venv module will do.
ARG BASE_IMAGE=docker.io/library/python:3.13-slim

FROM ${BASE_IMAGE} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /src
COPY requirements.txt ./
RUN python3 -m venv /opt/spoilsweeper \
 && /opt/spoilsweeper/bin/pip install --require-hashes -r requirements.txt
# The build tools are pinned too, and stay out of the image.
COPY .ci/build-requirements.txt ./
RUN python3 -m venv /tools && /tools/bin/pip install --require-hashes -r build-requirements.txt
COPY pyproject.toml README.md ./
COPY bot bot
COPY cogs cogs
RUN /tools/bin/hatchling build --target wheel \
 && /opt/spoilsweeper/bin/pip install --no-deps dist/*.whl

FROM ${BASE_IMAGE}
RUN useradd --uid 10001 --user-group --no-create-home spoilsweeper \
 && install -d -o spoilsweeper -g spoilsweeper /data
COPY --from=build /opt/spoilsweeper /opt/spoilsweeper
ENV PATH=/opt/spoilsweeper/bin:/usr/local/bin:/usr/bin:/bin \
    DATA_DIR=/data \
    RUN_AS=spoilsweeper \
    PYTHONDONTWRITEBYTECODE=1 \
    PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["spoilsweeper", "health"]
ENTRYPOINT ["spoilsweeper"]
CMD ["run"]
