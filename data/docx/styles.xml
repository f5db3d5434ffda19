<?xml version="1.0" encoding="UTF-8"?>
<w:styles xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
  <w:docDefaults>
    <w:rPrDefault>
      <w:rPr>
        <w:rFonts w:ascii="{body}" w:hAnsi="{body}" w:eastAsia="{body}" w:cs="{body}"/>
        <w:lang w:val="{language}" w:eastAsia="{language}" w:bidi="{language}"/>
      </w:rPr>
    </w:rPrDefault>
    <w:pPrDefault>
      <w:pPr><w:spacing w:before="0" w:after="0"/></w:pPr>
    </w:pPrDefault>
  </w:docDefaults>
  <w:style w:type="paragraph" w:styleId="Normal" w:default="1">
    <w:name w:val="Normal"/>
  </w:style>
  <w:style w:type="paragraph" w:styleId="Heading1">
    <w:name w:val="heading 1"/>
    <w:basedOn w:val="Normal"/>
    <w:pPr><w:outlineLvl w:val="0"/></w:pPr>
    <w:rPr><w:rFonts w:ascii="{heading}" w:hAnsi="{heading}" w:eastAsia="{heading}" w:cs="{heading}"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:styleId="Grid" w:customStyle="1">
    <w:name w:val="Grid"/>
    <w:basedOn w:val="Normal"/>
    <w:rPr><w:rFonts w:ascii="{grid}" w:hAnsi="{grid}" w:eastAsia="{grid}" w:cs="{grid}"/><w:noProof/></w:rPr>
  </w:style>
</w:styles>
