<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.example</groupId>
  <artifactId>prog1</artifactId>
  <version>1.0-SNAPSHOT</version>
</project>
