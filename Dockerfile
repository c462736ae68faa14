# The full image has the compilers that better-sqlite3 needs where no prebuilt binary can be fetched.
FROM node:24-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json ./
# `prepare` would build before the source is here. Installing first keeps this layer cached.
RUN npm pkg delete scripts.prepare && npm ci --include=dev --engine-strict
COPY tsconfig*.json ./
COPY scripts/build.js scripts/bundle-server.js scripts/
COPY src src
COPY web web
RUN npm run build && npm prune --omit=dev

FROM node:24-bookworm-slim
ENV NODE_ENV=production RUSHGATE_HOST=0.0.0.0 RUSHGATE_PORT=3000 RUSHGATE_DATA_DIR=/data
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY LICENSE ./
RUN ln -s /app/dist/cli/main.js /usr/local/bin/rushgate && install -d -o node -g node -m 700 /data
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=8s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.RUSHGATE_PORT}/readyz`).then((answer) => process.exit(answer.ok ? 0 : 1), () => process.exit(1))"]
# No shell and no npm stands between, so SIGTERM reaches the node and it drains.
ENTRYPOINT ["rushgate"]
CMD ["serve"]
