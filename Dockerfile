# The marketplace server: see docs/engineers/hosting.md. This image has not been built yet: see docs/not-tried.md.
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build
WORKDIR /source/dist/server
RUN npm ci --ignore-scripts --no-audit --no-fund

FROM node:22-bookworm-slim
ENV NODE_ENV=production
COPY --from=build /source/dist/server /app
# Without DATABASE_URL, the SQLite database goes in /data/cimaise-data: mount a volume on /data.
RUN install -d -o node -g node /data
WORKDIR /data
USER node
EXPOSE 8470
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:8470/ready').then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["node", "/app/cli.js"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8470"]
