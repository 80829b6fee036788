<rdc><header><driver>OpenGLES</driver></header><chunks>
<chunk name="Internal::Driver Initialisation Parameters"><struct name="InitParams"><int name="colorBits">32</int><int name="depthBits">32</int><int name="stencilBits">8</int><int name="isSRGB">1</int><int name="multiSamples">1</int><int name="width">32</int><int name="height">32</int><bool name="isYFlipped">false</bool><string name="renderer">llvmpipe (LLVM 15.0.6, 256 bits)</string><string name="version">OpenGL ES 3.2 Mesa 22.3.6</string></struct></chunk>
<chunk name="glObjectLabel"><int name="Resource">7</int><int name="length">-1</int><string name="Label">Default VAO</string></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">9</int></chunk>
<chunk name="glBufferData"><int name="buffer">9</int><int name="bytesize">64</int><buffer name="data" byteLength="64">0</buffer><int name="usage">35048</int></chunk>
<chunk name="glObjectLabel"><int name="Resource">9</int><int name="length">-1</int><string name="Label">Client-memory pointer data (VB 0)</string></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">10</int></chunk>
<chunk name="glBufferData"><int name="buffer">10</int><int name="bytesize">64</int><buffer name="data" byteLength="64">1</buffer><int name="usage">35048</int></chunk>
<chunk name="glObjectLabel"><int name="Resource">10</int><int name="length">-1</int><string name="Label">Client-memory pointer data (VB 1)</string></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">11</int></chunk>
<chunk name="glBufferData"><int name="buffer">11</int><int name="bytesize">64</int><buffer name="data" byteLength="64">2</buffer><int name="usage">35048</int></chunk>
<chunk name="glObjectLabel"><int name="Resource">11</int><int name="length">-1</int><string name="Label">Client-memory pointer data (VB 2)</string></chunk>
<chunk name="glBindBuffer"><int name="target">34963</int><int name="buffer">25</int></chunk>
<chunk name="glBufferData"><int name="buffer">25</int><int name="bytesize">64</int><buffer name="data" byteLength="64">3</buffer><int name="usage">35048</int></chunk>
<chunk name="glObjectLabel"><int name="Resource">25</int><int name="length">-1</int><string name="Label">Client-memory pointer data (IB)</string></chunk>
<chunk name="glBindTexture"><int name="target">3553</int><int name="texture">26</int></chunk>
<chunk name="glTexStorage2D"><int name="texture">26</int><int name="target">3553</int><int name="levels">1</int><enum name="internalformat" string="GL_RGBA8">32856</enum><int name="width">1</int><int name="height">1</int></chunk>
<chunk name="glTexSubImage2D"><int name="texture">26</int><int name="target">3553</int><int name="level">0</int><int name="xoffset">0</int><int name="yoffset">0</int><int name="width">1</int><int name="height">1</int><int name="format">6408</int><int name="type">5121</int><bool name="UnpackBufBound">false</bool><buffer name="pixels" byteLength="4">4</buffer></chunk>
<chunk name="glBindTexture"><int name="target">3553</int><int name="texture">40</int></chunk>
<chunk name="glTexStorage2D"><int name="texture">40</int><int name="target">3553</int><int name="levels">1</int><enum name="internalformat" string="GL_RGBA8">32856</enum><int name="width">1280</int><int name="height">720</int></chunk>
<chunk name="glGenFramebuffers"><int name="framebuffer">41</int></chunk>
<chunk name="glFramebufferTexture2D"><int name="framebuffer">41</int><int name="attachment">36064</int><int name="textarget">3553</int><int name="texture">40</int><int name="level">0</int></chunk>
<chunk name="glRenderbufferStorageMultisample"><int name="renderbuffer">43</int><int name="samples">4</int><enum name="internalformat" string="GL_RGBA8">32856</enum><int name="width">1280</int><int name="height">720</int></chunk>
<chunk name="glBindTexture"><int name="target">3553</int><int name="texture">44</int></chunk>
<chunk name="glTexStorage2D"><int name="texture">44</int><int name="target">3553</int><int name="levels">9</int><enum name="internalformat" string="GL_RGBA8">32856</enum><int name="width">320</int><int name="height">180</int></chunk>
<chunk name="glBindTexture"><int name="target">3553</int><int name="texture">46</int></chunk>
<chunk name="glTexStorage2D"><int name="texture">46</int><int name="target">3553</int><int name="levels">1</int><enum name="internalformat" string="GL_RGBA8">32856</enum><int name="width">640</int><int name="height">360</int></chunk>
<chunk name="glGenFramebuffers"><int name="framebuffer">48</int></chunk>
<chunk name="glFramebufferTexture2D"><int name="framebuffer">48</int><int name="attachment">36064</int><int name="textarget">3553</int><int name="texture">46</int><int name="level">0</int></chunk>
<chunk name="glRenderbufferStorageMultisample"><int name="renderbuffer">50</int><int name="samples">4</int><enum name="internalformat" string="GL_DEPTH24_STENCIL8">35056</enum><int name="width">1280</int><int name="height">720</int></chunk>
<chunk name="glGenFramebuffers"><int name="framebuffer">51</int></chunk>
<chunk name="glFramebufferRenderbuffer"><int name="framebuffer">51</int><int name="attachment">36064</int><int name="renderbuffertarget">36161</int><int name="renderbuffer">43</int></chunk>
<chunk name="glFramebufferRenderbuffer"><int name="framebuffer">51</int><int name="attachment">33306</int><int name="renderbuffertarget">36161</int><int name="renderbuffer">50</int></chunk>
<chunk name="glGenFramebuffers"><int name="framebuffer">52</int></chunk>
<chunk name="glFramebufferTexture2D"><int name="framebuffer">52</int><int name="attachment">36064</int><int name="textarget">3553</int><int name="texture">44</int><int name="level">0</int></chunk>
<chunk name="glBindTexture"><int name="target">3553</int><int name="texture">53</int></chunk>
<chunk name="glTexStorage2D"><int name="texture">53</int><int name="target">3553</int><int name="levels">1</int><enum name="internalformat" string="GL_RG8">33323</enum><int name="width">128</int><int name="height">128</int></chunk>
<chunk name="Internal::Initial Contents"><int name="id">51</int><enum name="Type" string="Framebuffer">4</enum><struct name="FramebufferState"><bool name="valid">true</bool><array name="Attachments"><struct><bool name="layered">false</bool><int name="layer">0</int><int name="level">0</int><int name="numVirtualSamples">0</int><int name="numViews">0</int><int name="startView">0</int><int name="obj">43</int></struct><struct><bool name="layered">false</bool><int name="layer">0</int><int name="level">0</int><int name="numVirtualSamples">0</int><int name="numViews">0</int><int name="startView">0</int><int name="obj">0</int></struct><struct><bool name="layered">false</bool><int name="layer">0</int><int name="level">0</int><int name="numVirtualSamples">0</int><int name="numViews">0</int><int name="startView">0</int><int name="obj">0</int></struct><struct><bool name="layered">false</bool><int name="layer">0</int><int name="level">0</int><int name="numVirtualSamples">0</int><int name="numViews">0</int><int name="startView">0</int><int name="obj">0</int></struct><struct><bool name="layered">false</bool><int name="layer">0</int><int name="level">0</int><int name="numVirtualSamples">0</int><int name="numViews">0</int><int name="startView">0</int><int name="obj">0</int></struct><struct><bool name="layered">false</bool><int name="layer">0</int><int name="level">0</int><int name="numVirtualSamples">0</int><int name="numViews">0</int><int name="startView">0</int><int name="obj">0</int></struct><struct><bool name="layered">false</bool><int name="layer">0</int><int name="level">0</int><int name="numVirtualSamples">0</int><int name="numViews">0</int><int name="startView">0</int><int name="obj">0</int></struct><struct><bool name="layered">false</bool><int name="layer">0</int><int name="level">0</int><int name="numVirtualSamples">0</int><int name="numViews">0</int><int name="startView">0</int><int name="obj">0</int></struct><struct><bool name="layered">false</bool><int name="layer">0</int><int name="level">0</int><int name="numVirtualSamples">0</int><int name="numViews">0</int><int name="startView">0</int><int name="obj">50</int></struct><struct><bool name="layered">false</bool><int name="layer">0</int><int name="level">0</int><int name="numVirtualSamples">0</int><int name="numViews">0</int><int name="startView">0</int><int name="obj">50</int></struct></array><array name="DrawBuffers"><int>36064</int><int>0</int><int>0</int></array><int name="ReadBuffer">36064</int></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">44</int><enum name="Type" string="Texture">2</enum><struct name="TextureState"><enum name="internalformat" string="GL_RGBA8">32856</enum><bool name="isView">false</bool><int name="width">320</int><int name="height">180</int><int name="depth">1</int><int name="samples">0</int><int name="type">3553</int><int name="mips">9</int><int name="baseLevel">0</int><int name="maxLevel">1000</int><int name="minFilter">9987</int></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">43</int><enum name="Type" string="Renderbuffer">5</enum></chunk>
<chunk name="Internal::Initial Contents"><int name="id">53</int><enum name="Type" string="Texture">2</enum><struct name="TextureState"><enum name="internalformat" string="GL_RG8">33323</enum><bool name="isView">false</bool><int name="width">128</int><int name="height">128</int><int name="depth">1</int><int name="samples">0</int><int name="type">3553</int><int name="mips">1</int><int name="baseLevel">0</int><int name="maxLevel">0</int><int name="minFilter">9729</int></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">40</int><enum name="Type" string="Texture">2</enum><struct name="TextureState"><enum name="internalformat" string="GL_RGBA8">32856</enum><bool name="isView">false</bool><int name="width">1280</int><int name="height">720</int><int name="depth">1</int><int name="samples">0</int><int name="type">3553</int><int name="mips">1</int><int name="baseLevel">0</int><int name="maxLevel">1000</int><int name="minFilter">9729</int></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">50</int><enum name="Type" string="Renderbuffer">5</enum></chunk>
<chunk name="Internal::Initial Contents"><int name="id">46</int><enum name="Type" string="Texture">2</enum><struct name="TextureState"><enum name="internalformat" string="GL_RGBA8">32856</enum><bool name="isView">false</bool><int name="width">640</int><int name="height">360</int><int name="depth">1</int><int name="samples">0</int><int name="type">3553</int><int name="mips">1</int><int name="baseLevel">0</int><int name="maxLevel">1000</int><int name="minFilter">9729</int></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">33</int><enum name="Type" string="Program">9</enum><struct name="ProgramUniforms"><array name="ValueUniforms"><struct><array name="Values"><struct><enum name="Type" string="GL_FLOAT">5126</enum><int name="Location">0</int><array name="data"><int>1</int></array></struct></array></struct><struct><array name="Values"><struct><enum name="Type" string="GL_FLOAT_MAT4">35676</enum><int name="Location">1</int><array name="data"><int>0.0015625000232830644</int></array></struct></array></struct><struct><array name="Values"><struct><enum name="Type" string="GL_SAMPLER_2D">35678</enum><int name="Location">2</int><array name="data"><int>0</int></array></struct></array></struct></array></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">7</int><enum name="Type" string="Vertex Array">7</enum><struct name="VAOState"><bool name="valid">true</bool><array name="VertexAttribs"><struct><int name="enabled">1</int><int name="vbslot">0</int><int name="offset">0</int><int name="type">5126</int><int name="normalized">0</int><int name="integer">0</int><int name="size">2</int></struct><struct><int name="enabled">1</int><int name="vbslot">1</int><int name="offset">0</int><int name="type">5123</int><int name="normalized">1</int><int name="integer">0</int><int name="size">2</int></struct><struct><int name="enabled">1</int><int name="vbslot">2</int><int name="offset">0</int><int name="type">5121</int><int name="normalized">1</int><int name="integer">0</int><int name="size">4</int></struct></array><array name="VertexBuffers"><struct><int name="Buffer">0</int><int name="Stride">16</int><int name="Offset">3735928559</int><int name="Divisor">0</int></struct><struct><int name="Buffer">0</int><int name="Stride">16</int><int name="Offset">3735928559</int><int name="Divisor">0</int></struct><struct><int name="Buffer">0</int><int name="Stride">16</int><int name="Offset">3735928559</int><int name="Divisor">0</int></struct></array><int name="ElementArrayBuffer">0</int></struct></chunk>
<chunk name="Internal::Beginning of Capture"><struct name="state"><bool name="GL_DEPTH_TEST">false</bool><array name="GL_TEXTURE_BINDING_2D"><int>53</int><int>0</int><int>0</int></array><int name="GL_CURRENT_PROGRAM">33</int><int name="GL_VERTEX_ARRAY_BINDING">7</int><array name="GL_VIEWPORT"><struct><int name="x">0</int><int name="y">0</int><int name="width">1280</int><int name="height">720</int></struct><struct><int name="x">0</int><int name="y">0</int><int name="width">1280</int><int name="height">720</int></struct><struct><int name="x">0</int><int name="y">0</int><int name="width">1280</int><int name="height">720</int></struct></array><array name="GL_SCISSOR"><struct><int name="x">0</int><int name="y">0</int><int name="width">1280</int><int name="height">720</int><bool name="enabled">false</bool></struct><struct><int name="x">0</int><int name="y">0</int><int name="width">1280</int><int name="height">720</int><bool name="enabled">false</bool></struct><struct><int name="x">0</int><int name="y">0</int><int name="width">1280</int><int name="height">720</int><bool name="enabled">false</bool></struct></array><int name="GL_READ_FRAMEBUFFER_BINDING">8</int><int name="GL_DRAW_FRAMEBUFFER_BINDING">8</int></struct></chunk>
<chunk name="Internal::Context Configuration"><int name="Context">6</int><int name="FBO">8</int><struct name="InitParams"><int name="colorBits">32</int><int name="depthBits">24</int><int name="stencilBits">8</int><int name="isSRGB">0</int><int name="multiSamples">1</int><int name="width">1280</int><int name="height">720</int><bool name="isYFlipped">false</bool><string name="renderer" /><string name="version" /></struct></chunk>
<chunk name="glClearStencil"><int name="stencil">0</int></chunk>
<chunk name="glClearDepthf"><int name="depth">1</int></chunk>
<chunk name="glClear"><int name="mask">17664</int></chunk>
<chunk name="glBindFramebuffer"><int name="target">36160</int><int name="framebuffer">48</int></chunk>
<chunk name="glViewport"><int name="x">0</int><int name="y">0</int><int name="width">640</int><int name="height">360</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">0</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">8</int><int name="offset">3735928559</int></chunk>
<chunk name="glDisableVertexAttribArray"><int name="vaobj">7</int><int name="index">1</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">2</int><int name="size">4</int><int name="type">5121</int><bool name="normalized">true</bool><int name="stride">4</int><int name="offset">3735928559</int></chunk>
<chunk name="glBindTexture"><int name="target">3553</int><int name="texture">26</int></chunk>
<chunk name="glBindBuffer"><int name="target">34963</int><int name="buffer">25</int></chunk>
<chunk name="glBufferData"><int name="buffer">25</int><int name="bytesize">60</int><buffer name="data" byteLength="60">17</buffer><int name="usage">35044</int></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">9</int></chunk>
<chunk name="glBufferData"><int name="buffer">9</int><int name="bytesize">96</int><buffer name="data" byteLength="96">18</buffer><int name="usage">35044</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">9</int><int name="index">0</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">8</int><int name="offset">0</int></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">11</int></chunk>
<chunk name="glBufferData"><int name="buffer">11</int><int name="bytesize">48</int><buffer name="data" byteLength="48">19</buffer><int name="usage">35044</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">11</int><int name="index">2</int><int name="size">4</int><int name="type">5121</int><bool name="normalized">true</bool><int name="stride">4</int><int name="offset">0</int></chunk>
<chunk name="glDrawElements"><int name="mode">4</int><int name="count">30</int><int name="type">5123</int><int name="indices">0</int></chunk>
<chunk name="glBindBuffer"><int name="target">34963</int><int name="buffer">0</int></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">0</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">0</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">8</int><int name="offset">3735928559</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">2</int><int name="size">4</int><int name="type">5121</int><bool name="normalized">true</bool><int name="stride">4</int><int name="offset">3735928559</int></chunk>
<chunk name="glBindFramebuffer"><int name="target">36160</int><int name="framebuffer">51</int></chunk>
<chunk name="glViewport"><int name="x">0</int><int name="y">0</int><int name="width">1280</int><int name="height">720</int></chunk>
<chunk name="glClearStencil"><int name="stencil">0</int></chunk>
<chunk name="glClearDepthf"><int name="depth">1</int></chunk>
<chunk name="glClear"><int name="mask">17664</int></chunk>
<chunk name="glClear"><int name="mask">1024</int></chunk>
<chunk name="glColorMask"><bool name="red">false</bool><bool name="green">false</bool><bool name="blue">false</bool><bool name="alpha">false</bool></chunk>
<chunk name="glEnable"><int name="cap">2960</int></chunk>
<chunk name="glStencilFunc"><int name="func">519</int><int name="ref">1</int><int name="mask">4294967295</int></chunk>
<chunk name="glStencilOp"><int name="fail">7680</int><int name="zfail">7680</int><int name="zpass">7681</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">0</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">8</int><int name="offset">3735928559</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">2</int><int name="size">4</int><int name="type">5121</int><bool name="normalized">true</bool><int name="stride">4</int><int name="offset">3735928559</int></chunk>
<chunk name="glBindBuffer"><int name="target">34963</int><int name="buffer">25</int></chunk>
<chunk name="glBufferData"><int name="buffer">25</int><int name="bytesize">378</int><buffer name="data" byteLength="378">20</buffer><int name="usage">35044</int></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">9</int></chunk>
<chunk name="glBufferData"><int name="buffer">9</int><int name="bytesize">520</int><buffer name="data" byteLength="520">21</buffer><int name="usage">35044</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">9</int><int name="index">0</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">8</int><int name="offset">0</int></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">11</int></chunk>
<chunk name="glBufferData"><int name="buffer">11</int><int name="bytesize">260</int><buffer name="data" byteLength="260">22</buffer><int name="usage">35044</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">11</int><int name="index">2</int><int name="size">4</int><int name="type">5121</int><bool name="normalized">true</bool><int name="stride">4</int><int name="offset">0</int></chunk>
<chunk name="glDrawElements"><int name="mode">4</int><int name="count">189</int><int name="type">5123</int><int name="indices">0</int></chunk>
<chunk name="glBindBuffer"><int name="target">34963</int><int name="buffer">0</int></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">0</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">0</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">8</int><int name="offset">3735928559</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">2</int><int name="size">4</int><int name="type">5121</int><bool name="normalized">true</bool><int name="stride">4</int><int name="offset">3735928559</int></chunk>
<chunk name="glColorMask"><bool name="red">true</bool><bool name="green">true</bool><bool name="blue">true</bool><bool name="alpha">true</bool></chunk>
<chunk name="glDisable"><int name="cap">2960</int></chunk>
<chunk name="glEnable"><int name="cap">2960</int></chunk>
<chunk name="glStencilFunc"><int name="func">513</int><int name="ref">0</int><int name="mask">4294967295</int></chunk>
<chunk name="glStencilOp"><int name="fail">7680</int><int name="zfail">7680</int><int name="zpass">7680</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">0</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">8</int><int name="offset">3735928559</int></chunk>
<chunk name="glEnableVertexAttribArray"><int name="vaobj">7</int><int name="index">1</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">1</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">12</int><int name="offset">3735928559</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">2</int><int name="size">4</int><int name="type">5121</int><bool name="normalized">true</bool><int name="stride">12</int><int name="offset">3735928559</int></chunk>
<chunk name="glBindTexture"><int name="target">3553</int><int name="texture">46</int></chunk>
<chunk name="glBindBuffer"><int name="target">34963</int><int name="buffer">25</int></chunk>
<chunk name="glBufferData"><int name="buffer">25</int><int name="bytesize">12</int><buffer name="data" byteLength="12">23</buffer><int name="usage">35044</int></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">9</int></chunk>
<chunk name="glBufferData"><int name="buffer">9</int><int name="bytesize">32</int><buffer name="data" byteLength="32">24</buffer><int name="usage">35044</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">9</int><int name="index">0</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">8</int><int name="offset">0</int></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">10</int></chunk>
<chunk name="glBufferData"><int name="buffer">10</int><int name="bytesize">48</int><buffer name="data" byteLength="48">25</buffer><int name="usage">35044</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">10</int><int name="index">1</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">12</int><int name="offset">0</int></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">11</int></chunk>
<chunk name="glBufferData"><int name="buffer">11</int><int name="bytesize">48</int><buffer name="data" byteLength="48">26</buffer><int name="usage">35044</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">11</int><int name="index">2</int><int name="size">4</int><int name="type">5121</int><bool name="normalized">true</bool><int name="stride">12</int><int name="offset">0</int></chunk>
<chunk name="glDrawElements"><int name="mode">4</int><int name="count">6</int><int name="type">5123</int><int name="indices">0</int></chunk>
<chunk name="glBindBuffer"><int name="target">34963</int><int name="buffer">0</int></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">0</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">0</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">8</int><int name="offset">3735928559</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">1</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">12</int><int name="offset">3735928559</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">2</int><int name="size">4</int><int name="type">5121</int><bool name="normalized">true</bool><int name="stride">12</int><int name="offset">3735928559</int></chunk>
<chunk name="glDisable"><int name="cap">2960</int></chunk>
<chunk name="glInvalidateFramebuffer"><int name="framebuffer">51</int><int name="numAttachments">2</int><array name="attachments"><int>36128</int><int>36096</int></array></chunk>
<chunk name="glReadBuffer"><int name="framebuffer">51</int><int name="mode">36064</int></chunk>
<chunk name="glBindFramebuffer"><int name="target">36009</int><int name="framebuffer">41</int></chunk>
<chunk name="glBlitFramebuffer"><int name="readFramebuffer">51</int><int name="drawFramebuffer">41</int><int name="srcX0">0</int><int name="srcY0">0</int><int name="srcX1">1280</int><int name="srcY1">720</int><int name="dstX0">0</int><int name="dstY0">0</int><int name="dstX1">1280</int><int name="dstY1">720</int><int name="mask">16384</int><int name="filter">9728</int></chunk>
<chunk name="glBindFramebuffer"><int name="target">36160</int><int name="framebuffer">52</int></chunk>
<chunk name="glViewport"><int name="x">0</int><int name="y">0</int><int name="width">320</int><int name="height">180</int></chunk>
<chunk name="glClearStencil"><int name="stencil">0</int></chunk>
<chunk name="glClearDepthf"><int name="depth">1</int></chunk>
<chunk name="glClear"><int name="mask">17664</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">0</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">8</int><int name="offset">3735928559</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">1</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">12</int><int name="offset">3735928559</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">2</int><int name="size">4</int><int name="type">5121</int><bool name="normalized">true</bool><int name="stride">12</int><int name="offset">3735928559</int></chunk>
<chunk name="glBindTexture"><int name="target">3553</int><int name="texture">40</int></chunk>
<chunk name="glBindBuffer"><int name="target">34963</int><int name="buffer">25</int></chunk>
<chunk name="glBufferData"><int name="buffer">25</int><int name="bytesize">12</int><buffer name="data" byteLength="12">27</buffer><int name="usage">35044</int></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">9</int></chunk>
<chunk name="glBufferData"><int name="buffer">9</int><int name="bytesize">32</int><buffer name="data" byteLength="32">28</buffer><int name="usage">35044</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">9</int><int name="index">0</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">8</int><int name="offset">0</int></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">10</int></chunk>
<chunk name="glBufferData"><int name="buffer">10</int><int name="bytesize">48</int><buffer name="data" byteLength="48">29</buffer><int name="usage">35044</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">10</int><int name="index">1</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">12</int><int name="offset">0</int></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">11</int></chunk>
<chunk name="glBufferData"><int name="buffer">11</int><int name="bytesize">48</int><buffer name="data" byteLength="48">30</buffer><int name="usage">35044</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">11</int><int name="index">2</int><int name="size">4</int><int name="type">5121</int><bool name="normalized">true</bool><int name="stride">12</int><int name="offset">0</int></chunk>
<chunk name="glDrawElements"><int name="mode">4</int><int name="count">6</int><int name="type">5123</int><int name="indices">0</int></chunk>
<chunk name="glBindBuffer"><int name="target">34963</int><int name="buffer">0</int></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">0</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">0</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">8</int><int name="offset">3735928559</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">1</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">12</int><int name="offset">3735928559</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">2</int><int name="size">4</int><int name="type">5121</int><bool name="normalized">true</bool><int name="stride">12</int><int name="offset">3735928559</int></chunk>
<chunk name="glBindTexture"><int name="target">3553</int><int name="texture">44</int></chunk>
<chunk name="glGenerateMipmap"><int name="texture">44</int><int name="target">3553</int></chunk>
<chunk name="glBindFramebuffer"><int name="target">36160</int><int name="framebuffer">0</int></chunk>
<chunk name="glViewport"><int name="x">0</int><int name="y">0</int><int name="width">1280</int><int name="height">720</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">0</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">8</int><int name="offset">3735928559</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">1</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">12</int><int name="offset">3735928559</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">2</int><int name="size">4</int><int name="type">5121</int><bool name="normalized">true</bool><int name="stride">12</int><int name="offset">3735928559</int></chunk>
<chunk name="glBindTexture"><int name="target">3553</int><int name="texture">40</int></chunk>
<chunk name="glBindBuffer"><int name="target">34963</int><int name="buffer">25</int></chunk>
<chunk name="glBufferData"><int name="buffer">25</int><int name="bytesize">12</int><buffer name="data" byteLength="12">31</buffer><int name="usage">35044</int></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">9</int></chunk>
<chunk name="glBufferData"><int name="buffer">9</int><int name="bytesize">32</int><buffer name="data" byteLength="32">32</buffer><int name="usage">35044</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">9</int><int name="index">0</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">8</int><int name="offset">0</int></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">10</int></chunk>
<chunk name="glBufferData"><int name="buffer">10</int><int name="bytesize">48</int><buffer name="data" byteLength="48">33</buffer><int name="usage">35044</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">10</int><int name="index">1</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">12</int><int name="offset">0</int></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">11</int></chunk>
<chunk name="glBufferData"><int name="buffer">11</int><int name="bytesize">48</int><buffer name="data" byteLength="48">34</buffer><int name="usage">35044</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">11</int><int name="index">2</int><int name="size">4</int><int name="type">5121</int><bool name="normalized">true</bool><int name="stride">12</int><int name="offset">0</int></chunk>
<chunk name="glDrawElements"><int name="mode">4</int><int name="count">6</int><int name="type">5123</int><int name="indices">0</int></chunk>
<chunk name="glBindBuffer"><int name="target">34963</int><int name="buffer">0</int></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">0</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">0</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">8</int><int name="offset">3735928559</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">1</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">12</int><int name="offset">3735928559</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">2</int><int name="size">4</int><int name="type">5121</int><bool name="normalized">true</bool><int name="stride">12</int><int name="offset">3735928559</int></chunk>
<chunk name="glBindTexture"><int name="target">3553</int><int name="texture">44</int></chunk>
<chunk name="glBindBuffer"><int name="target">34963</int><int name="buffer">25</int></chunk>
<chunk name="glBufferData"><int name="buffer">25</int><int name="bytesize">12</int><buffer name="data" byteLength="12">35</buffer><int name="usage">35044</int></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">9</int></chunk>
<chunk name="glBufferData"><int name="buffer">9</int><int name="bytesize">32</int><buffer name="data" byteLength="32">36</buffer><int name="usage">35044</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">9</int><int name="index">0</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">8</int><int name="offset">0</int></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">10</int></chunk>
<chunk name="glBufferData"><int name="buffer">10</int><int name="bytesize">48</int><buffer name="data" byteLength="48">37</buffer><int name="usage">35044</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">10</int><int name="index">1</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">12</int><int name="offset">0</int></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">11</int></chunk>
<chunk name="glBufferData"><int name="buffer">11</int><int name="bytesize">48</int><buffer name="data" byteLength="48">38</buffer><int name="usage">35044</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">11</int><int name="index">2</int><int name="size">4</int><int name="type">5121</int><bool name="normalized">true</bool><int name="stride">12</int><int name="offset">0</int></chunk>
<chunk name="glDrawElements"><int name="mode">4</int><int name="count">6</int><int name="type">5123</int><int name="indices">0</int></chunk>
<chunk name="glBindBuffer"><int name="target">34963</int><int name="buffer">0</int></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">0</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">0</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">8</int><int name="offset">3735928559</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">1</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">12</int><int name="offset">3735928559</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">2</int><int name="size">4</int><int name="type">5121</int><bool name="normalized">true</bool><int name="stride">12</int><int name="offset">3735928559</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">0</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">16</int><int name="offset">3735928559</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">1</int><int name="size">2</int><int name="type">5123</int><bool name="normalized">true</bool><int name="stride">16</int><int name="offset">3735928559</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">2</int><int name="size">4</int><int name="type">5121</int><bool name="normalized">true</bool><int name="stride">16</int><int name="offset">3735928559</int></chunk>
<chunk name="glBindTexture"><int name="target">3553</int><int name="texture">53</int></chunk>
<chunk name="glBindBuffer"><int name="target">34963</int><int name="buffer">25</int></chunk>
<chunk name="glBufferData"><int name="buffer">25</int><int name="bytesize">96</int><buffer name="data" byteLength="96">39</buffer><int name="usage">35044</int></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">9</int></chunk>
<chunk name="glBufferData"><int name="buffer">9</int><int name="bytesize">512</int><buffer name="data" byteLength="512">40</buffer><int name="usage">35044</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">9</int><int name="index">0</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">16</int><int name="offset">0</int></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">10</int></chunk>
<chunk name="glBufferData"><int name="buffer">10</int><int name="bytesize">512</int><buffer name="data" byteLength="512">41</buffer><int name="usage">35044</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">10</int><int name="index">1</int><int name="size">2</int><int name="type">5123</int><bool name="normalized">true</bool><int name="stride">16</int><int name="offset">0</int></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">11</int></chunk>
<chunk name="glBufferData"><int name="buffer">11</int><int name="bytesize">512</int><buffer name="data" byteLength="512">42</buffer><int name="usage">35044</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">11</int><int name="index">2</int><int name="size">4</int><int name="type">5121</int><bool name="normalized">true</bool><int name="stride">16</int><int name="offset">0</int></chunk>
<chunk name="glDrawElements"><int name="mode">4</int><int name="count">48</int><int name="type">5123</int><int name="indices">0</int></chunk>
<chunk name="glBindBuffer"><int name="target">34963</int><int name="buffer">0</int></chunk>
<chunk name="glBindBuffer"><int name="target">34962</int><int name="buffer">0</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">0</int><int name="size">2</int><int name="type">5126</int><bool name="normalized">false</bool><int name="stride">16</int><int name="offset">3735928559</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">1</int><int name="size">2</int><int name="type">5123</int><bool name="normalized">true</bool><int name="stride">16</int><int name="offset">3735928559</int></chunk>
<chunk name="glVertexAttribPointer"><int name="vaobj">7</int><int name="buffer">0</int><int name="index">2</int><int name="size">4</int><int name="type">5121</int><bool name="normalized">true</bool><int name="stride">16</int><int name="offset">3735928559</int></chunk>
<chunk name="eglSwapBuffers" />
<chunk name="Internal::End of Capture" />
</chunks></rdc>
