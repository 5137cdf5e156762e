FROM python:3.13-slim
COPY pyproject.toml README.md /src/
COPY bot /src/bot
COPY cogs /src/cogs
RUN pip install --no-cache-dir /src
ENTRYPOINT ["spoilsweeper"]
CMD ["run"]
