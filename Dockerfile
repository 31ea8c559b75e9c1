FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/robotnight \
    && /opt/robotnight/bin/pip install --no-cache-dir --constraint /source/constraints.txt '/source[postgres]'

FROM python:3.11-slim
RUN useradd --system --uid 10001 robotnight && install -d -o robotnight -m 700 /data
COPY --from=build /opt/robotnight /opt/robotnight
USER robotnight
ENV PATH=/opt/robotnight/bin:$PATH ROBOTNIGHT_DATA=/data ROBOTNIGHT_NO_BROWSER=1 PYTHONMALLOC=malloc
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=20s \
    CMD ["python", "-c", "import httpx; httpx.get('http://127.0.0.1:8000/readyz', trust_env=False).raise_for_status()"]
ENTRYPOINT ["robotnight"]
CMD ["serve"]
