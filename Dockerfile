FROM python:3.12-slim
WORKDIR /app
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY . .

# The database, its backups and any config.toml live in the volume, so they outlast the container.
RUN useradd --system comisario && install -d -o comisario /data
USER comisario
WORKDIR /data
VOLUME /data
ENTRYPOINT ["python", "/app/bot.py"]
