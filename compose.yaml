# Untried: this file has never been run. See docs/administrator.md.
services:
  deskhand:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 40s
    env_file: [{ path: .env, required: false }]
    environment:
      HOST: 0.0.0.0
      PORT: 3000
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:3000}
      MONGODB_URI: mongodb://mongo/deskhand?replicaSet=rs0
    ports: ["127.0.0.1:3000:3000"]
    volumes: ["deskhand:/var/lib/deskhand"]
    networks: [default, database]
    depends_on:
      mongo: { condition: service_healthy }

  # It has no password, so it publishes no port and shares a network with Deskhand alone.
  mongo:
    image: mongo:8.3
    restart: unless-stopped
    command: --replSet rs0 --bind_ip_all --setParameter transactionLifetimeLimitSeconds=5
    volumes: ["mongo:/data/db"]
    networks: [database]
    healthcheck:
      interval: 5s
      start_period: 1m
      test:
        - CMD
        - mongosh
        - --quiet
        - --eval
        - |
          if (!db.hello().setName) rs.initiate({ _id: 'rs0', members: [{ _id: 0, host: 'mongo:27017' }] });
          quit(db.hello().isWritablePrimary ? 0 : 1);

networks:
  database: { internal: true }

volumes:
  deskhand:
  mongo:
