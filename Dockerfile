# Untried: this file has never been built. See docs/administrator.md.
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:22-bookworm-slim
RUN --mount=from=build,source=/tmp,target=/package \
    npm install --global --ignore-scripts /package/deskhand-*.tgz && npm cache clean --force
RUN install --directory --owner node --group node /var/lib/deskhand
USER node
WORKDIR /var/lib/deskhand
VOLUME /var/lib/deskhand
ENV HOST=0.0.0.0 XDG_CACHE_HOME=/var/lib/deskhand/.cache
EXPOSE 3000
HEALTHCHECK --start-period=5m \
    CMD ["node", "--eval", "fetch('http://127.0.0.1:3000/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["deskhand"]
CMD ["start"]
