<project version="4"><component name="ProjectRootManager" languageLevel="JDK_1_8" /></project>
