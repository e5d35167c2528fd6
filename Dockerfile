# The image installs the same tarball that `npm run check:package` tests.
FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm pack && mv treasure-raiders-*.tgz /game.tgz

FROM node:22-slim
RUN --mount=from=build,source=/game.tgz,target=/game.tgz \
    npm install --global --no-audit --no-fund /game.tgz && npm cache clean --force \
    && install -d -m 700 -o node -g node /data
USER node
ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["treasure-raiders"]
CMD ["serve"]
