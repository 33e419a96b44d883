<?xml version="1.0" encoding="UTF-8"?>
<features name="rbfkit-${project.version}" xmlns="http://karaf.apache.org/xmlns/features/v1.6.0">
  <feature name="rbfkit-core" version="${project.version}" description="The Rbf service and live models, with no strategy">
    <feature>scr</feature>
    <bundle>mvn:org.rbfkit/rbfkit-ejml/${project.version}</bundle>
    <bundle>mvn:org.rbfkit/rbfkit-model/${project.version}</bundle>
    <bundle>mvn:org.rbfkit/rbfkit-api/${project.version}</bundle>
    <bundle>mvn:org.rbfkit/rbfkit-runtime/${project.version}</bundle>
  </feature>

  <feature name="rbfkit-store" version="${project.version}" description="Saved models and checkpoints">
    <feature version="${project.version}">rbfkit-core</feature>
    <bundle dependency="true">mvn:com.fasterxml.jackson.core/jackson-core/${jackson.version}</bundle>
    <bundle>mvn:org.rbfkit/rbfkit-store/${project.version}</bundle>
  </feature>

  <feature name="rbfkit-datasets" version="${project.version}" description="File readers and built-in examples">
    <feature version="${project.version}">rbfkit-core</feature>
    <bundle dependency="true">mvn:de.siegmar/fastcsv/${fastcsv.version}</bundle>
    <bundle dependency="true">mvn:com.fasterxml.jackson.core/jackson-core/${jackson.version}</bundle>
    <bundle>mvn:org.rbfkit/rbfkit-datasets/${project.version}</bundle>
  </feature>

  <feature name="rbfkit-xlsx" version="${project.version}" description="Reads Excel workbooks">
    <feature version="${project.version}">rbfkit-datasets</feature>
    <bundle>mvn:org.rbfkit/rbfkit-xlsx/${project.version}</bundle>
  </feature>

  <feature name="rbfkit-series" version="${project.version}" description="Forecasting and system identification">
    <feature version="${project.version}">rbfkit-core</feature>
    <bundle>mvn:org.rbfkit/rbfkit-series/${project.version}</bundle>
  </feature>

  <feature name="rbfkit-export" version="${project.version}" description="A model as C source">
    <feature version="${project.version}">rbfkit-core</feature>
    <bundle dependency="true">mvn:com.samskivert/jmustache/${jmustache.version}</bundle>
    <bundle>mvn:org.rbfkit/rbfkit-export/${project.version}</bundle>
  </feature>

  <feature name="rbfkit-report" version="${project.version}" description="HTML reports">
    <feature version="${project.version}">rbfkit-datasets</feature>
    <feature version="${project.version}">rbfkit-series</feature>
    <bundle dependency="true">mvn:com.fasterxml.jackson.core/jackson-core/${jackson.version}</bundle>
    <bundle dependency="true">mvn:com.samskivert/jmustache/${jmustache.version}</bundle>
    <bundle>mvn:org.rbfkit/rbfkit-paper/${project.version}</bundle>
    <bundle>mvn:org.rbfkit/rbfkit-report/${project.version}</bundle>
  </feature>

  <feature name="rbfkit-ran-no" version="${project.version}" description="The strategy ran-no">
    <feature version="${project.version}">rbfkit-core</feature>
    <bundle>mvn:org.rbfkit/rbfkit-adapters-lms/${project.version}</bundle>
  </feature>

  <feature name="rbfkit-ran-lms" version="${project.version}" description="The strategy ran-lms">
    <feature version="${project.version}">rbfkit-core</feature>
    <bundle>mvn:org.rbfkit/rbfkit-adapters-lms/${project.version}</bundle>
  </feature>

  <feature name="rbfkit-ran-ekf" version="${project.version}" description="The strategy ran-ekf">
    <feature version="${project.version}">rbfkit-core</feature>
    <bundle>mvn:org.rbfkit/rbfkit-adapters-ekf/${project.version}</bundle>
  </feature>

  <feature name="rbfkit-ols" version="${project.version}" description="The strategy ols">
    <feature version="${project.version}">rbfkit-rols</feature>
  </feature>

  <feature name="rbfkit-rols" version="${project.version}" description="The strategy rols">
    <feature version="${project.version}">rbfkit-core</feature>
    <bundle>mvn:org.rbfkit/rbfkit-rols/${project.version}</bundle>
  </feature>

  <feature name="rbfkit-ga-rols" version="${project.version}" description="The strategy ga-rols">
    <feature version="${project.version}">rbfkit-rols</feature>
    <bundle>mvn:org.rbfkit/rbfkit-ga/${project.version}</bundle>
  </feature>

  <feature name="rbfkit-krls-t" version="${project.version}" description="The strategy krls-t">
    <feature version="${project.version}">rbfkit-core</feature>
    <bundle>mvn:org.rbfkit/rbfkit-krls/${project.version}</bundle>
  </feature>

  <feature name="rbfkit-auto" version="${project.version}" description="The default strategy, auto">
    <feature version="${project.version}">rbfkit-rols</feature>
    <feature version="${project.version}">rbfkit-ran-ekf</feature>
    <feature version="${project.version}">rbfkit-krls-t</feature>
    <bundle>mvn:org.rbfkit/rbfkit-auto/${project.version}</bundle>
  </feature>

  <feature name="rbfkit-simd" version="${project.version}" description="Kernels on the Vector API, for a Karaf that offers it">
    <feature version="${project.version}">rbfkit-core</feature>
    <bundle>mvn:org.rbfkit/rbfkit-simd/${project.version}</bundle>
  </feature>

  <feature name="rbfkit-shell" version="${project.version}" description="The rbf: commands">
    <feature>shell-compat</feature>
    <feature version="${project.version}">rbfkit-store</feature>
    <feature version="${project.version}">rbfkit-datasets</feature>
    <feature version="${project.version}">rbfkit-series</feature>
    <feature version="${project.version}">rbfkit-export</feature>
    <feature version="${project.version}">rbfkit-report</feature>
    <bundle dependency="true">mvn:info.picocli/picocli/${picocli.version}</bundle>
    <bundle>mvn:org.rbfkit/rbfkit-cli/${project.version}</bundle>
    <bundle>mvn:org.rbfkit/rbfkit-shell/${project.version}</bundle>
  </feature>

  <feature name="rbfkit-all" version="${project.version}" description="Every strategy and service">
    <feature version="${project.version}">rbfkit-store</feature>
    <feature version="${project.version}">rbfkit-datasets</feature>
    <feature version="${project.version}">rbfkit-xlsx</feature>
    <feature version="${project.version}">rbfkit-series</feature>
    <feature version="${project.version}">rbfkit-export</feature>
    <feature version="${project.version}">rbfkit-report</feature>
    <feature version="${project.version}">rbfkit-ran-no</feature>
    <feature version="${project.version}">rbfkit-ran-lms</feature>
    <feature version="${project.version}">rbfkit-ran-ekf</feature>
    <feature version="${project.version}">rbfkit-ols</feature>
    <feature version="${project.version}">rbfkit-rols</feature>
    <feature version="${project.version}">rbfkit-ga-rols</feature>
    <feature version="${project.version}">rbfkit-krls-t</feature>
    <feature version="${project.version}">rbfkit-auto</feature>
    <feature version="${project.version}">rbfkit-simd</feature>
    <feature version="${project.version}">rbfkit-shell</feature>
  </feature>
</features>
