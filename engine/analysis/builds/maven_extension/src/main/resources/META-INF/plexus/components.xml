<?xml version="1.0" encoding="UTF-8"?>
<component-set>
  <components>
    <component>
      <role>org.apache.maven.execution.MojoExecutionListener</role>
      <role-hint>mutant-duel</role-hint>
      <implementation>mutantduel.maven.Describer</implementation>
    </component>
  </components>
</component-set>
