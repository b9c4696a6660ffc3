FROM maven:3.10-eclipse-temurin-25 AS build
WORKDIR /source
COPY . .
RUN mvn --batch-mode --quiet -Dmaven.test.skip=true package

FROM eclipse-temurin:25
COPY --from=build /source/agent/target/shadowheap.jar /opt/shadowheap.jar
USER 65534:65534
EXPOSE 7470
ENTRYPOINT ["java", "-jar", "/opt/shadowheap.jar"]
