<rdc><header><driver>OpenGLES</driver></header><chunks>
<chunk name="Internal::Driver Initialisation Parameters"><struct name="InitParams"><int name="colorBits">32</int><int name="depthBits">32</int><int name="stencilBits">8</int><int name="isSRGB">1</int><int name="multiSamples">1</int><int name="width">32</int><int name="height">32</int><bool name="isYFlipped">false</bool><string name="renderer">zink (llvmpipe (LLVM 15.0.6, 256 bits))</string><string name="version">OpenGL ES 3.2 Mesa 22.3.6</string></struct></chunk>
<chunk name="glObjectLabel"><int name="Resource">7</int><int name="length">-1</int><string name="Label">Default VAO</string></chunk>
<chunk name="glBindTexture"><int name="target">3553</int><int name="texture">33</int></chunk>
<chunk name="glTexStorage2D"><int name="texture">33</int><int name="target">3553</int><int name="levels">1</int><enum name="internalformat" string="GL_RGBA8">32856</enum><int name="width">256</int><int name="height">256</int></chunk>
<chunk name="glGenFramebuffers"><int name="framebuffer">34</int></chunk>
<chunk name="glFramebufferTexture2DMultisampleEXT"><int name="framebuffer">34</int><int name="target">36160</int><int name="attachment">36064</int><int name="textarget">3553</int><int name="texture">33</int><int name="level">0</int><int name="samples">4</int></chunk>
<chunk name="glRenderbufferStorageMultisampleEXT"><int name="renderbuffer">35</int><int name="samples">4</int><enum name="internalformat" string="GL_DEPTH24_STENCIL8">35056</enum><int name="width">256</int><int name="height">256</int></chunk>
<chunk name="glFramebufferRenderbuffer"><int name="framebuffer">34</int><int name="attachment">33306</int><int name="renderbuffertarget">36161</int><int name="renderbuffer">35</int></chunk>
<chunk name="glBindTexture"><int name="target">3553</int><int name="texture">36</int></chunk>
<chunk name="glTexStorage2D"><int name="texture">36</int><int name="target">3553</int><int name="levels">1</int><enum name="internalformat" string="GL_RGBA8">32856</enum><int name="width">256</int><int name="height">256</int></chunk>
<chunk name="glGenFramebuffers"><int name="framebuffer">37</int></chunk>
<chunk name="glFramebufferTexture2DMultisampleEXT"><int name="framebuffer">37</int><int name="target">36160</int><int name="attachment">36064</int><int name="textarget">3553</int><int name="texture">36</int><int name="level">0</int><int name="samples">4</int></chunk>
<chunk name="glRenderbufferStorageMultisampleEXT"><int name="renderbuffer">38</int><int name="samples">4</int><enum name="internalformat" string="GL_DEPTH24_STENCIL8">35056</enum><int name="width">256</int><int name="height">256</int></chunk>
<chunk name="glFramebufferRenderbuffer"><int name="framebuffer">37</int><int name="attachment">33306</int><int name="renderbuffertarget">36161</int><int name="renderbuffer">38</int></chunk>
<chunk name="glBindTexture"><int name="target">3553</int><int name="texture">39</int></chunk>
<chunk name="glTexStorage2D"><int name="texture">39</int><int name="target">3553</int><int name="levels">1</int><enum name="internalformat" string="GL_RGBA8">32856</enum><int name="width">256</int><int name="height">256</int></chunk>
<chunk name="glGenFramebuffers"><int name="framebuffer">40</int></chunk>
<chunk name="glFramebufferTexture2DMultisampleEXT"><int name="framebuffer">40</int><int name="target">36160</int><int name="attachment">36064</int><int name="textarget">3553</int><int name="texture">39</int><int name="level">0</int><int name="samples">4</int></chunk>
<chunk name="glBindTexture"><int name="target">3553</int><int name="texture">41</int></chunk>
<chunk name="glTexStorage2D"><int name="texture">41</int><int name="target">3553</int><int name="levels">1</int><enum name="internalformat" string="GL_RGBA8">32856</enum><int name="width">256</int><int name="height">256</int></chunk>
<chunk name="glGenFramebuffers"><int name="framebuffer">42</int></chunk>
<chunk name="glFramebufferTexture2DMultisampleEXT"><int name="framebuffer">42</int><int name="target">36160</int><int name="attachment">36064</int><int name="textarget">3553</int><int name="texture">41</int><int name="level">0</int><int name="samples">4</int></chunk>
<chunk name="glRenderbufferStorageMultisampleEXT"><int name="renderbuffer">43</int><int name="samples">4</int><enum name="internalformat" string="GL_DEPTH24_STENCIL8">35056</enum><int name="width">256</int><int name="height">256</int></chunk>
<chunk name="glFramebufferRenderbuffer"><int name="framebuffer">42</int><int name="attachment">33306</int><int name="renderbuffertarget">36161</int><int name="renderbuffer">43</int></chunk>
<chunk name="glBindTexture"><int name="target">35866</int><int name="texture">44</int></chunk>
<chunk name="glTexStorage3D"><int name="texture">44</int><int name="target">35866</int><int name="levels">1</int><enum name="internalformat" string="GL_RGBA8">32856</enum><int name="width">256</int><int name="height">256</int><int name="depth">3</int></chunk>
<chunk name="Internal::Initial Contents"><int name="id">41</int><enum name="Type" string="Texture">2</enum><struct name="TextureState"><enum name="internalformat" string="GL_RGBA8">32856</enum><bool name="isView">false</bool><int name="width">256</int><int name="height">256</int><int name="depth">1</int><int name="samples">0</int><int name="type">3553</int><int name="mips">1</int><int name="baseLevel">0</int><int name="maxLevel">1000</int><int name="minFilter">9728</int></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">39</int><enum name="Type" string="Texture">2</enum><struct name="TextureState"><enum name="internalformat" string="GL_RGBA8">32856</enum><bool name="isView">false</bool><int name="width">256</int><int name="height">256</int><int name="depth">1</int><int name="samples">0</int><int name="type">3553</int><int name="mips">1</int><int name="baseLevel">0</int><int name="maxLevel">1000</int><int name="minFilter">9728</int></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">38</int><enum name="Type" string="Renderbuffer">5</enum></chunk>
<chunk name="Internal::Initial Contents"><int name="id">36</int><enum name="Type" string="Texture">2</enum><struct name="TextureState"><enum name="internalformat" string="GL_RGBA8">32856</enum><bool name="isView">false</bool><int name="width">256</int><int name="height">256</int><int name="depth">1</int><int name="samples">0</int><int name="type">3553</int><int name="mips">1</int><int name="baseLevel">0</int><int name="maxLevel">1000</int><int name="minFilter">9728</int></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">35</int><enum name="Type" string="Renderbuffer">5</enum></chunk>
<chunk name="Internal::Initial Contents"><int name="id">43</int><enum name="Type" string="Renderbuffer">5</enum></chunk>
<chunk name="Internal::Initial Contents"><int name="id">30</int><enum name="Type" string="Program">9</enum><struct name="ProgramUniforms"><array name="ValueUniforms"><struct><array name="Values"><struct><enum name="Type" string="GL_SAMPLER_2D">35678</enum><int name="Location">0</int><array name="data"><int>0</int></array></struct></array></struct><struct><array name="Values"><struct><enum name="Type" string="GL_SAMPLER_2D_ARRAY">36289</enum><int name="Location">1</int><array name="data"><int>1</int></array></struct></array></struct></array></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">27</int><enum name="Type" string="Program">9</enum><struct name="ProgramUniforms"><array name="ValueUniforms" /></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">33</int><enum name="Type" string="Texture">2</enum><struct name="TextureState"><enum name="internalformat" string="GL_RGBA8">32856</enum><bool name="isView">false</bool><int name="width">256</int><int name="height">256</int><int name="depth">1</int><int name="samples">0</int><int name="type">3553</int><int name="mips">1</int><int name="baseLevel">0</int><int name="maxLevel">1000</int><int name="minFilter">9728</int></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">7</int><enum name="Type" string="Vertex Array">7</enum><struct name="VAOState"><bool name="valid">true</bool><array name="VertexAttribs"><struct><int name="enabled">0</int><int name="vbslot">0</int><int name="offset">0</int><int name="type">5126</int><int name="normalized">0</int><int name="integer">0</int><int name="size">4</int></struct><struct><int name="enabled">0</int><int name="vbslot">1</int><int name="offset">0</int><int name="type">5126</int><int name="normalized">0</int><int name="integer">0</int><int name="size">4</int></struct><struct><int name="enabled">0</int><int name="vbslot">2</int><int name="offset">0</int><int name="type">5126</int><int name="normalized">0</int><int name="integer">0</int><int name="size">4</int></struct></array><array name="VertexBuffers"><struct><int name="Buffer">0</int><int name="Stride">16</int><int name="Offset">0</int><int name="Divisor">0</int></struct><struct><int name="Buffer">0</int><int name="Stride">16</int><int name="Offset">0</int><int name="Divisor">0</int></struct><struct><int name="Buffer">0</int><int name="Stride">16</int><int name="Offset">0</int><int name="Divisor">0</int></struct></array><int name="ElementArrayBuffer">0</int></struct></chunk>
<chunk name="Internal::Beginning of Capture"><struct name="state"><bool name="GL_DEPTH_TEST">true</bool><array name="GL_TEXTURE_BINDING_2D"><int>0</int><int>0</int><int>0</int></array><int name="GL_CURRENT_PROGRAM">30</int><int name="GL_VERTEX_ARRAY_BINDING">26</int><array name="GL_VIEWPORT"><struct><int name="x">0</int><int name="y">0</int><int name="width">640</int><int name="height">360</int></struct><struct><int name="x">0</int><int name="y">0</int><int name="width">640</int><int name="height">360</int></struct><struct><int name="x">0</int><int name="y">0</int><int name="width">640</int><int name="height">360</int></struct></array><array name="GL_SCISSOR"><struct><int name="x">0</int><int name="y">0</int><int name="width">640</int><int name="height">360</int><bool name="enabled">false</bool></struct><struct><int name="x">0</int><int name="y">0</int><int name="width">640</int><int name="height">360</int><bool name="enabled">false</bool></struct><struct><int name="x">0</int><int name="y">0</int><int name="width">640</int><int name="height">360</int><bool name="enabled">false</bool></struct></array><int name="GL_READ_FRAMEBUFFER_BINDING">8</int><int name="GL_DRAW_FRAMEBUFFER_BINDING">8</int></struct></chunk>
<chunk name="Internal::Context Configuration"><int name="Context">6</int><int name="FBO">8</int><struct name="InitParams"><int name="colorBits">24</int><int name="depthBits">24</int><int name="stencilBits">8</int><int name="isSRGB">0</int><int name="multiSamples">1</int><int name="width">640</int><int name="height">360</int><bool name="isYFlipped">false</bool><string name="renderer" /><string name="version" /></struct></chunk>
<chunk name="glViewport"><int name="x">0</int><int name="y">0</int><int name="width">256</int><int name="height">256</int></chunk>
<chunk name="glUseProgram"><int name="program">27</int></chunk>
<chunk name="glEnable"><int name="cap">2929</int></chunk>
<chunk name="glPushDebugGroup"><int name="source">33354</int><int name="id">0</int><int name="length">-1</int><string name="message">01 4x on tile, depth invalidated</string></chunk>
<chunk name="glBindFramebuffer"><int name="target">36160</int><int name="framebuffer">34</int></chunk>
<chunk name="glClear"><int name="mask">17664</int></chunk>
<chunk name="glDrawArrays"><int name="mode">4</int><int name="first">0</int><int name="count">3</int></chunk>
<chunk name="glInvalidateFramebuffer"><int name="framebuffer">34</int><int name="numAttachments">1</int><array name="attachments"><int>33306</int></array></chunk>
<chunk name="glPopDebugGroup" />
<chunk name="glPushDebugGroup"><int name="source">33354</int><int name="id">0</int><int name="length">-1</int><string name="message">02 4x on tile, depth kept</string></chunk>
<chunk name="glBindFramebuffer"><int name="target">36160</int><int name="framebuffer">37</int></chunk>
<chunk name="glPushDebugGroup"><int name="source">33354</int><int name="id">0</int><int name="length">-1</int><string name="message">03 4x on tile, no clear</string></chunk>
<chunk name="glBindFramebuffer"><int name="target">36160</int><int name="framebuffer">40</int></chunk>
<chunk name="glDrawArrays"><int name="mode">4</int><int name="first">0</int><int name="count">3</int></chunk>
<chunk name="glPushDebugGroup"><int name="source">33354</int><int name="id">0</int><int name="length">-1</int><string name="message">04 attached in the frame</string></chunk>
<chunk name="glBindFramebuffer"><int name="target">36160</int><int name="framebuffer">42</int></chunk>
<chunk name="glFramebufferTexture2DMultisampleEXT"><int name="framebuffer">42</int><int name="target">36160</int><int name="attachment">36064</int><int name="textarget">3553</int><int name="texture">41</int><int name="level">0</int><int name="samples">4</int></chunk>
<chunk name="glClear"><int name="mask">17664</int></chunk>
<chunk name="glInvalidateFramebuffer"><int name="framebuffer">42</int><int name="numAttachments">2</int><array name="attachments"><int>36096</int><int>36128</int></array></chunk>
<chunk name="glPopDebugGroup" />
<chunk name="glPushDebugGroup"><int name="source">33354</int><int name="id">0</int><int name="length">-1</int><string name="message">05 window, glFinish before the swap</string></chunk>
<chunk name="glBindFramebuffer"><int name="target">36160</int><int name="framebuffer">0</int></chunk>
<chunk name="glViewport"><int name="x">0</int><int name="y">0</int><int name="width">640</int><int name="height">360</int></chunk>
<chunk name="glUseProgram"><int name="program">30</int></chunk>
<chunk name="glUniform1i"><int name="Program">30</int><int name="location">1</int><int name="type">2</int><int name="count">1</int><array name="values"><int>1</int></array></chunk>
<chunk name="glBindTexture"><int name="target">3553</int><int name="texture">33</int></chunk>
<chunk name="glActiveTexture"><int name="texture">33985</int></chunk>
<chunk name="glBindTexture"><int name="target">35866</int><int name="texture">44</int></chunk>
<chunk name="glDrawArrays"><int name="mode">4</int><int name="first">0</int><int name="count">3</int></chunk>
<chunk name="glBindTexture"><int name="target">35866</int><int name="texture">0</int></chunk>
<chunk name="glActiveTexture"><int name="texture">33984</int></chunk>
<chunk name="glBindTexture"><int name="target">3553</int><int name="texture">0</int></chunk>
<chunk name="glFinish" />
<chunk name="glPopDebugGroup" />
<chunk name="eglSwapBuffers" />
<chunk name="Internal::End of Capture" />
</chunks></rdc>
