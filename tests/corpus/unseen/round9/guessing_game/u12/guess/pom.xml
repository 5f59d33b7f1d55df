<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.example</groupId>
  <artifactId>guess</artifactId>
  <version>1.0-SNAPSHOT</version>
</project>
