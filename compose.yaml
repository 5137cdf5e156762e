services:
  spoilsweeper:
    build: .
    env_file: .env
    environment:
      DATA_DIR: /data
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: json-file
      options:
        max-size: 5m
        max-file: "3"

volumes:
  data:
