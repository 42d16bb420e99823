# A school's server. Untried: see docs/teachers/school.md.
FROM python:3.12-slim
COPY pyproject.toml constraints.txt README.md CHANGELOG.md CONTRIBUTING.md LICENSE /source/
COPY docs /source/docs
COPY src /source/src
RUN pip install --no-cache-dir --constraint /source/constraints.txt "/source[school]" \
    && useradd --create-home goodguess
USER goodguess
WORKDIR /home/goodguess
EXPOSE 8765
HEALTHCHECK CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8765/healthz')"]
ENTRYPOINT ["goodguess"]
