<rdc><header><driver>OpenGL</driver></header><chunks>
<chunk name="Internal::Driver Initialisation Parameters"><struct name="InitParams"><int name="colorBits">32</int><int name="depthBits">32</int><int name="stencilBits">8</int><int name="isSRGB">1</int><int name="multiSamples">1</int><int name="width">32</int><int name="height">32</int><bool name="isYFlipped">false</bool><string name="renderer">llvmpipe (LLVM 15.0.6, 256 bits)</string><string name="version">4.5 (Core Profile) Mesa 22.3.6</string></struct></chunk>
<chunk name="glObjectLabel"><int name="Resource">7</int><int name="length">-1</int><string name="Label">Default VAO</string></chunk>
<chunk name="glCreateVertexArrays"><int name="array">26</int></chunk>
<chunk name="glCreateProgramPipelines"><int name="pipeline">38</int></chunk>
<chunk name="glCreateShaderProgramv"><int name="type">35633</int><int name="count">1</int><array name="strings"><string /></array><int name="Program">39</int></chunk>
<chunk name="glUseProgramStages"><int name="pipeline">38</int><int name="stages">1</int><int name="program">39</int></chunk>
<chunk name="glCreateShaderProgramv"><int name="type">35632</int><int name="count">1</int><array name="strings"><string /></array><int name="Program">40</int></chunk>
<chunk name="glUseProgramStages"><int name="pipeline">38</int><int name="stages">2</int><int name="program">40</int></chunk>
<chunk name="glCreateTextures"><int name="target">3553</int><int name="texture">41</int></chunk>
<chunk name="glTextureStorage2D"><int name="texture">41</int><int name="target">0</int><int name="levels">1</int><enum name="internalformat" string="GL_RGBA16F">34842</enum><int name="width">256</int><int name="height">256</int></chunk>
<chunk name="glTextureParameteri"><int name="texture">41</int><int name="target">0</int><int name="pname">10241</int><int name="param">9729</int></chunk>
<chunk name="glCreateTextures"><int name="target">3553</int><int name="texture">42</int></chunk>
<chunk name="glTextureStorage2D"><int name="texture">42</int><int name="target">0</int><int name="levels">1</int><enum name="internalformat" string="GL_R11F_G11F_B10F">35898</enum><int name="width">256</int><int name="height">256</int></chunk>
<chunk name="glTextureParameteri"><int name="texture">42</int><int name="target">0</int><int name="pname">10241</int><int name="param">9729</int></chunk>
<chunk name="glCreateTextures"><int name="target">3553</int><int name="texture">43</int></chunk>
<chunk name="glTextureStorage2D"><int name="texture">43</int><int name="target">0</int><int name="levels">1</int><enum name="internalformat" string="GL_DEPTH32F_STENCIL8">36013</enum><int name="width">256</int><int name="height">256</int></chunk>
<chunk name="glTextureParameteri"><int name="texture">43</int><int name="target">0</int><int name="pname">10241</int><int name="param">9729</int></chunk>
<chunk name="glCreateFramebuffers"><int name="framebuffer">44</int></chunk>
<chunk name="glNamedFramebufferTexture"><int name="framebuffer">44</int><int name="attachment">36064</int><int name="texture">41</int><int name="level">0</int></chunk>
<chunk name="glNamedFramebufferTexture"><int name="framebuffer">44</int><int name="attachment">36065</int><int name="texture">42</int><int name="level">0</int></chunk>
<chunk name="glNamedFramebufferTexture"><int name="framebuffer">44</int><int name="attachment">33306</int><int name="texture">43</int><int name="level">0</int></chunk>
<chunk name="glNamedFramebufferDrawBuffers"><int name="framebuffer">44</int><array name="bufs"><int>36064</int><int>36065</int></array></chunk>
<chunk name="glObjectLabel"><int name="Resource">41</int><int name="length">-1</int><string name="Label">HDR colour</string></chunk>
<chunk name="glObjectLabel"><int name="Resource">44</int><int name="length">-1</int><string name="Label">G-buffer</string></chunk>
<chunk name="glCreateTextures"><int name="target">37120</int><int name="texture">45</int></chunk>
<chunk name="glTextureStorage2DMultisample"><int name="texture">45</int><int name="target">0</int><int name="samples">4</int><enum name="internalformat" string="GL_RGBA8">32856</enum><int name="width">256</int><int name="height">256</int><bool name="fixedsamplelocations">true</bool></chunk>
<chunk name="glCreateTextures"><int name="target">3553</int><int name="texture">46</int></chunk>
<chunk name="glTextureStorage2D"><int name="texture">46</int><int name="target">0</int><int name="levels">9</int><enum name="internalformat" string="GL_RGBA8">32856</enum><int name="width">256</int><int name="height">256</int></chunk>
<chunk name="glTextureParameteri"><int name="texture">46</int><int name="target">0</int><int name="pname">10241</int><int name="param">9987</int></chunk>
<chunk name="glCreateFramebuffers"><int name="framebuffer">47</int></chunk>
<chunk name="glCreateFramebuffers"><int name="framebuffer">48</int></chunk>
<chunk name="glCreateRenderbuffers"><int name="renderbuffer">49</int></chunk>
<chunk name="glNamedRenderbufferStorageMultisample"><int name="renderbuffer">49</int><int name="samples">4</int><enum name="internalformat" string="GL_DEPTH_COMPONENT32F">36012</enum><int name="width">256</int><int name="height">256</int></chunk>
<chunk name="glNamedFramebufferTexture"><int name="framebuffer">47</int><int name="attachment">36064</int><int name="texture">45</int><int name="level">0</int></chunk>
<chunk name="glNamedFramebufferRenderbuffer"><int name="framebuffer">47</int><int name="attachment">36096</int><int name="renderbuffertarget">36161</int><int name="renderbuffer">49</int></chunk>
<chunk name="glNamedFramebufferTexture"><int name="framebuffer">48</int><int name="attachment">36064</int><int name="texture">46</int><int name="level">0</int></chunk>
<chunk name="glCreateTextures"><int name="target">35866</int><int name="texture">50</int></chunk>
<chunk name="glTextureStorage3D"><int name="texture">50</int><int name="target">0</int><int name="levels">1</int><enum name="internalformat" string="GL_RG8">33323</enum><int name="width">256</int><int name="height">256</int><int name="depth">3</int></chunk>
<chunk name="glTextureParameteri"><int name="texture">50</int><int name="target">0</int><int name="pname">10241</int><int name="param">9729</int></chunk>
<chunk name="glCreateFramebuffers"><int name="framebuffer">51</int></chunk>
<chunk name="glCreateTextures"><int name="target">34067</int><int name="texture">52</int></chunk>
<chunk name="glTextureStorage2D"><int name="texture">52</int><int name="target">0</int><int name="levels">1</int><enum name="internalformat" string="GL_RGBA8">32856</enum><int name="width">256</int><int name="height">256</int></chunk>
<chunk name="glTextureParameteri"><int name="texture">52</int><int name="target">0</int><int name="pname">10241</int><int name="param">9729</int></chunk>
<chunk name="glCreateFramebuffers"><int name="framebuffer">53</int></chunk>
<chunk name="glCreateTextures"><int name="target">3553</int><int name="texture">54</int></chunk>
<chunk name="glTextureStorage2D"><int name="texture">54</int><int name="target">0</int><int name="levels">1</int><enum name="internalformat" string="GL_RGBA8">32856</enum><int name="width">256</int><int name="height">256</int></chunk>
<chunk name="glTextureParameteri"><int name="texture">54</int><int name="target">0</int><int name="pname">10241</int><int name="param">9729</int></chunk>
<chunk name="glCreateTextures"><int name="target">3553</int><int name="texture">55</int></chunk>
<chunk name="glTextureStorage2D"><int name="texture">55</int><int name="target">0</int><int name="levels">1</int><enum name="internalformat" string="GL_RGBA8">32856</enum><int name="width">256</int><int name="height">256</int></chunk>
<chunk name="glTextureParameteri"><int name="texture">55</int><int name="target">0</int><int name="pname">10241</int><int name="param">9729</int></chunk>
<chunk name="glCreateFramebuffers"><int name="framebuffer">56</int></chunk>
<chunk name="glCreateFramebuffers"><int name="framebuffer">57</int></chunk>
<chunk name="glCreateTextures"><int name="target">3553</int><int name="texture">58</int></chunk>
<chunk name="glTextureStorage2D"><int name="texture">58</int><int name="target">0</int><int name="levels">1</int><enum name="internalformat" string="GL_RGB565">36194</enum><int name="width">256</int><int name="height">256</int></chunk>
<chunk name="glTextureParameteri"><int name="texture">58</int><int name="target">0</int><int name="pname">10241</int><int name="param">9729</int></chunk>
<chunk name="glCreateFramebuffers"><int name="framebuffer">59</int></chunk>
<chunk name="glNamedFramebufferTexture"><int name="framebuffer">56</int><int name="attachment">36064</int><int name="texture">54</int><int name="level">0</int></chunk>
<chunk name="glNamedFramebufferTexture"><int name="framebuffer">57</int><int name="attachment">36064</int><int name="texture">58</int><int name="level">0</int></chunk>
<chunk name="glTextureView"><int name="texture">60</int><int name="target">3553</int><int name="origtexture">46</int><enum name="internalformat" string="GL_SRGB8_ALPHA8">35907</enum><int name="minlevel">1</int><int name="numlevels">1</int><int name="minlayer">0</int><int name="numlayers">1</int></chunk>
<chunk name="glNamedFramebufferTexture"><int name="framebuffer">59</int><int name="attachment">36064</int><int name="texture">60</int><int name="level">0</int></chunk>
<chunk name="glCreateSamplers"><int name="sampler">61</int></chunk>
<chunk name="glSamplerParameteri"><int name="sampler">61</int><int name="pname">10241</int><int name="param">9729</int></chunk>
<chunk name="glNamedFramebufferTexture"><int name="framebuffer">51</int><int name="attachment">36064</int><int name="texture">50</int><int name="level">0</int></chunk>
<chunk name="glNamedFramebufferTextureLayer"><int name="framebuffer">51</int><int name="attachment">36064</int><int name="texture">50</int><int name="level">0</int><int name="layer">1</int></chunk>
<chunk name="glFramebufferTexture2D"><int name="framebuffer">53</int><int name="attachment">36064</int><int name="textarget">34070</int><int name="texture">52</int><int name="level">0</int></chunk>
<chunk name="glNamedFramebufferTextureLayer"><int name="framebuffer">53</int><int name="attachment">36064</int><int name="texture">52</int><int name="level">0</int><int name="layer">4</int></chunk>
<chunk name="glBindTexture"><int name="target">3553</int><int name="texture">97</int></chunk>
<chunk name="glTexImage2D"><int name="texture">97</int><int name="target">3553</int><int name="level">0</int><enum name="internalformat" string="GL_RGB">6407</enum><int name="width">128</int><int name="height">64</int><int name="format">6407</int><int name="type">5121</int><buffer name="pixels" byteLength="0">0</buffer></chunk>
<chunk name="glGenFramebuffers"><int name="framebuffer">98</int></chunk>
<chunk name="Internal::Initial Contents"><int name="id">60</int><enum name="Type" string="Texture">2</enum><struct name="TextureState"><enum name="internalformat" string="GL_SRGB8_ALPHA8">35907</enum><bool name="isView">true</bool><int name="width">256</int><int name="height">256</int><int name="depth">1</int><int name="samples">0</int><int name="type">3553</int><int name="mips">9</int><int name="baseLevel">0</int><int name="maxLevel">1000</int><int name="minFilter">9986</int></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">58</int><enum name="Type" string="Texture">2</enum><struct name="TextureState"><enum name="internalformat" string="GL_RGB565">36194</enum><bool name="isView">false</bool><int name="width">256</int><int name="height">256</int><int name="depth">1</int><int name="samples">0</int><int name="type">3553</int><int name="mips">1</int><int name="baseLevel">0</int><int name="maxLevel">1000</int><int name="minFilter">9729</int></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">55</int><enum name="Type" string="Texture">2</enum><struct name="TextureState"><enum name="internalformat" string="GL_RGBA8">32856</enum><bool name="isView">false</bool><int name="width">256</int><int name="height">256</int><int name="depth">1</int><int name="samples">0</int><int name="type">3553</int><int name="mips">1</int><int name="baseLevel">0</int><int name="maxLevel">1000</int><int name="minFilter">9729</int></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">54</int><enum name="Type" string="Texture">2</enum><struct name="TextureState"><enum name="internalformat" string="GL_RGBA8">32856</enum><bool name="isView">false</bool><int name="width">256</int><int name="height">256</int><int name="depth">1</int><int name="samples">0</int><int name="type">3553</int><int name="mips">1</int><int name="baseLevel">0</int><int name="maxLevel">1000</int><int name="minFilter">9729</int></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">52</int><enum name="Type" string="Texture">2</enum><struct name="TextureState"><enum name="internalformat" string="GL_RGBA8">32856</enum><bool name="isView">false</bool><int name="width">256</int><int name="height">256</int><int name="depth">1</int><int name="samples">0</int><int name="type">34067</int><int name="mips">1</int><int name="baseLevel">0</int><int name="maxLevel">1000</int><int name="minFilter">9729</int></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">50</int><enum name="Type" string="Texture">2</enum><struct name="TextureState"><enum name="internalformat" string="GL_RG8">33323</enum><bool name="isView">false</bool><int name="width">256</int><int name="height">256</int><int name="depth">3</int><int name="samples">0</int><int name="type">35866</int><int name="mips">1</int><int name="baseLevel">0</int><int name="maxLevel">1000</int><int name="minFilter">9729</int></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">33</int><enum name="Type" string="Program">9</enum><struct name="ProgramUniforms"><array name="ValueUniforms"><struct><array name="Values"><struct><enum name="Type" string="GL_SAMPLER_2D">35678</enum><int name="Location">0</int><array name="data"><int>0</int></array></struct></array></struct></array></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">46</int><enum name="Type" string="Texture">2</enum><struct name="TextureState"><enum name="internalformat" string="GL_RGBA8">32856</enum><bool name="isView">false</bool><int name="width">256</int><int name="height">256</int><int name="depth">1</int><int name="samples">0</int><int name="type">3553</int><int name="mips">9</int><int name="baseLevel">0</int><int name="maxLevel">1000</int><int name="minFilter">9987</int></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">27</int><enum name="Type" string="Program">9</enum><struct name="ProgramUniforms"><array name="ValueUniforms" /></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">40</int><enum name="Type" string="Program">9</enum><struct name="ProgramUniforms"><array name="ValueUniforms"><struct><array name="Values"><struct><enum name="Type" string="GL_SAMPLER_2D">35678</enum><int name="Location">0</int><array name="data"><int>6</int></array></struct></array></struct></array></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">30</int><enum name="Type" string="Program">9</enum><struct name="ProgramUniforms"><array name="ValueUniforms"><struct><array name="Values"><struct><enum name="Type" string="GL_SAMPLER_2D">35678</enum><int name="Location">0</int><array name="data"><int>0</int></array></struct></array></struct><struct><array name="Values"><struct><enum name="Type" string="GL_SAMPLER_CUBE">35680</enum><int name="Location">1</int><array name="data"><int>1</int></array></struct></array></struct><struct><array name="Values"><struct><enum name="Type" string="GL_SAMPLER_2D_ARRAY">36289</enum><int name="Location">2</int><array name="data"><int>2</int></array></struct></array></struct></array></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">43</int><enum name="Type" string="Texture">2</enum><struct name="TextureState"><enum name="internalformat" string="GL_DEPTH32F_STENCIL8">36013</enum><bool name="isView">false</bool><int name="width">256</int><int name="height">256</int><int name="depth">1</int><int name="samples">0</int><int name="type">3553</int><int name="mips">1</int><int name="baseLevel">0</int><int name="maxLevel">1000</int><int name="minFilter">9729</int></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">7</int><enum name="Type" string="Vertex Array">7</enum><struct name="VAOState"><bool name="valid">true</bool><array name="VertexAttribs"><struct><int name="enabled">0</int><int name="vbslot">0</int><int name="offset">0</int><int name="type">5126</int><int name="normalized">0</int><int name="integer">0</int><int name="size">4</int></struct><struct><int name="enabled">0</int><int name="vbslot">1</int><int name="offset">0</int><int name="type">5126</int><int name="normalized">0</int><int name="integer">0</int><int name="size">4</int></struct><struct><int name="enabled">0</int><int name="vbslot">2</int><int name="offset">0</int><int name="type">5126</int><int name="normalized">0</int><int name="integer">0</int><int name="size">4</int></struct></array><array name="VertexBuffers"><struct><int name="Buffer">0</int><int name="Stride">16</int><int name="Offset">0</int><int name="Divisor">0</int></struct><struct><int name="Buffer">0</int><int name="Stride">16</int><int name="Offset">0</int><int name="Divisor">0</int></struct><struct><int name="Buffer">0</int><int name="Stride">16</int><int name="Offset">0</int><int name="Divisor">0</int></struct></array><int name="ElementArrayBuffer">0</int></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">36</int><enum name="Type" string="Program">9</enum><struct name="ProgramUniforms"><array name="ValueUniforms"><struct><array name="Values"><struct><enum name="Type" string="GL_IMAGE_2D">36941</enum><int name="Location">0</int><array name="data"><int>2</int></array></struct></array></struct><struct><array name="Values"><struct><enum name="Type" string="GL_SAMPLER_2D">35678</enum><int name="Location">1</int><array name="data"><int>5</int></array></struct></array></struct></array></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">49</int><enum name="Type" string="Renderbuffer">5</enum></chunk>
<chunk name="Internal::Initial Contents"><int name="id">39</int><enum name="Type" string="Program">9</enum><struct name="ProgramUniforms"><array name="ValueUniforms" /></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">99</int><enum name="Type" string="Program">9</enum><struct name="ProgramUniforms"><array name="ValueUniforms"><struct><array name="Values"><struct><enum name="Type" string="GL_SAMPLER_2D">35678</enum><int name="Location">0</int><array name="data"><int>0</int></array></struct></array></struct></array></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">41</int><enum name="Type" string="Texture">2</enum><struct name="TextureState"><enum name="internalformat" string="GL_RGBA16F">34842</enum><bool name="isView">false</bool><int name="width">256</int><int name="height">256</int><int name="depth">1</int><int name="samples">0</int><int name="type">3553</int><int name="mips">1</int><int name="baseLevel">0</int><int name="maxLevel">1000</int><int name="minFilter">9729</int></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">42</int><enum name="Type" string="Texture">2</enum><struct name="TextureState"><enum name="internalformat" string="GL_R11F_G11F_B10F">35898</enum><bool name="isView">false</bool><int name="width">256</int><int name="height">256</int><int name="depth">1</int><int name="samples">0</int><int name="type">3553</int><int name="mips">1</int><int name="baseLevel">0</int><int name="maxLevel">1000</int><int name="minFilter">9729</int></struct></chunk>
<chunk name="Internal::Initial Contents"><int name="id">45</int><enum name="Type" string="Texture">2</enum><struct name="TextureState"><enum name="internalformat" string="GL_RGBA8">32856</enum><bool name="isView">false</bool><int name="width">256</int><int name="height">256</int><int name="depth">1</int><int name="samples">4</int><int name="type">37120</int><int name="mips">1</int><int name="baseLevel">0</int><int name="maxLevel">1000</int><int name="minFilter">0</int></struct></chunk>
<chunk name="Internal::Beginning of Capture"><struct name="state"><bool name="GL_DEPTH_TEST">true</bool><array name="GL_TEXTURE_BINDING_2D"><int>0</int><int>0</int><int>0</int></array><int name="GL_CURRENT_PROGRAM">33</int><int name="GL_VERTEX_ARRAY_BINDING">26</int><array name="GL_VIEWPORT"><struct><int name="x">0</int><int name="y">0</int><int name="width">640</int><int name="height">360</int></struct><struct><int name="x">0</int><int name="y">0</int><int name="width">640</int><int name="height">360</int></struct><struct><int name="x">0</int><int name="y">0</int><int name="width">640</int><int name="height">360</int></struct></array><array name="GL_SCISSOR"><struct><int name="x">0</int><int name="y">0</int><int name="width">640</int><int name="height">360</int><bool name="enabled">false</bool></struct><struct><int name="x">0</int><int name="y">0</int><int name="width">640</int><int name="height">360</int><bool name="enabled">false</bool></struct><struct><int name="x">0</int><int name="y">0</int><int name="width">640</int><int name="height">360</int><bool name="enabled">false</bool></struct></array><int name="GL_READ_FRAMEBUFFER_BINDING">8</int><int name="GL_DRAW_FRAMEBUFFER_BINDING">8</int></struct></chunk>
<chunk name="Internal::Context Configuration"><int name="Context">6</int><int name="FBO">8</int><struct name="InitParams"><int name="colorBits">24</int><int name="depthBits">24</int><int name="stencilBits">8</int><int name="isSRGB">0</int><int name="multiSamples">1</int><int name="width">640</int><int name="height">360</int><bool name="isYFlipped">false</bool><string name="renderer" /><string name="version" /></struct></chunk>
<chunk name="glViewport"><int name="x">0</int><int name="y">0</int><int name="width">256</int><int name="height">256</int></chunk>
<chunk name="glUseProgram"><int name="program">27</int></chunk>
<chunk name="glEnable"><int name="cap">2929</int></chunk>
<chunk name="glPushDebugGroup"><int name="source">33354</int><int name="id">0</int><int name="length">-1</int><string name="message">01 named clears before the bind, D32S8</string></chunk>
<chunk name="glClearNamedFramebufferfv"><int name="framebuffer">44</int><int name="buffer">6144</int><int name="drawbuffer">0</int></chunk>
<chunk name="glClearNamedFramebufferfv"><int name="framebuffer">44</int><int name="buffer">6144</int><int name="drawbuffer">1</int></chunk>
<chunk name="glClearNamedFramebufferfv"><int name="framebuffer">44</int><int name="buffer">6145</int><int name="drawbuffer">0</int></chunk>
<chunk name="glBindFramebuffer"><int name="target">36160</int><int name="framebuffer">44</int></chunk>
<chunk name="glDrawArrays"><int name="mode">4</int><int name="first">0</int><int name="count">3</int></chunk>
<chunk name="glInvalidateNamedFramebufferData"><int name="framebuffer">44</int><int name="numAttachments">1</int><array name="attachments"><int>36065</int></array></chunk>
<chunk name="glPopDebugGroup" />
<chunk name="glPushDebugGroup"><int name="source">33354</int><int name="id">0</int><int name="length">-1</int><string name="message">02 MSAA texture, invalidate depth, named blit</string></chunk>
<chunk name="glBindFramebuffer"><int name="target">36160</int><int name="framebuffer">47</int></chunk>
<chunk name="glClear"><int name="mask">16640</int></chunk>
<chunk name="glInvalidateNamedFramebufferData"><int name="framebuffer">47</int><int name="numAttachments">1</int><array name="attachments"><int>36096</int></array></chunk>
<chunk name="glBlitNamedFramebuffer"><int name="readFramebuffer">47</int><int name="drawFramebuffer">48</int><int name="srcX0">0</int><int name="srcY0">0</int><int name="srcX1">256</int><int name="srcY1">256</int><int name="dstX0">0</int><int name="dstY0">0</int><int name="dstX1">256</int><int name="dstY1">256</int><int name="mask">16384</int><int name="filter">9728</int></chunk>
<chunk name="glGenerateTextureMipmap"><int name="texture">46</int><int name="target">0</int></chunk>
<chunk name="glPopDebugGroup" />
<chunk name="glPushDebugGroup"><int name="source">33354</int><int name="id">0</int><int name="length">-1</int><string name="message">03 layered, then one layer</string></chunk>
<chunk name="glNamedFramebufferTexture"><int name="framebuffer">51</int><int name="attachment">36064</int><int name="texture">50</int><int name="level">0</int></chunk>
<chunk name="glBindFramebuffer"><int name="target">36160</int><int name="framebuffer">51</int></chunk>
<chunk name="glClear"><int name="mask">16384</int></chunk>
<chunk name="glDrawArrays"><int name="mode">4</int><int name="first">0</int><int name="count">3</int></chunk>
<chunk name="glNamedFramebufferTextureLayer"><int name="framebuffer">51</int><int name="attachment">36064</int><int name="texture">50</int><int name="level">0</int><int name="layer">1</int></chunk>
<chunk name="glPopDebugGroup" />
<chunk name="glPushDebugGroup"><int name="source">33354</int><int name="id">0</int><int name="length">-1</int><string name="message">04 two cube faces</string></chunk>
<chunk name="glBindFramebuffer"><int name="target">36160</int><int name="framebuffer">53</int></chunk>
<chunk name="glFramebufferTexture2D"><int name="framebuffer">53</int><int name="attachment">36064</int><int name="textarget">34070</int><int name="texture">52</int><int name="level">0</int></chunk>
<chunk name="glClear"><int name="mask">16384</int></chunk>
<chunk name="glDrawArrays"><int name="mode">4</int><int name="first">0</int><int name="count">3</int></chunk>
<chunk name="glNamedFramebufferTextureLayer"><int name="framebuffer">53</int><int name="attachment">36064</int><int name="texture">52</int><int name="level">0</int><int name="layer">4</int></chunk>
<chunk name="glPopDebugGroup" />
<chunk name="glPushDebugGroup"><int name="source">33354</int><int name="id">0</int><int name="length">-1</int><string name="message">05 copy image, draw over it</string></chunk>
<chunk name="glCopyImageSubData"><int name="srcName">46</int><int name="srcTarget">3553</int><int name="srcLevel">0</int><int name="srcX">0</int><int name="srcY">0</int><int name="srcZ">0</int><int name="dstName">54</int><int name="dstTarget">3553</int><int name="dstLevel">0</int><int name="dstX">0</int><int name="dstY">0</int><int name="dstZ">0</int><int name="srcWidth">256</int><int name="srcHeight">256</int><int name="srcDepth">1</int></chunk>
<chunk name="glBindFramebuffer"><int name="target">36160</int><int name="framebuffer">56</int></chunk>
<chunk name="glPushDebugGroup"><int name="source">33354</int><int name="id">0</int><int name="length">-1</int><string name="message">06 dispatch in mid-pass</string></chunk>
<chunk name="glBindFramebuffer"><int name="target">36160</int><int name="framebuffer">57</int></chunk>
<chunk name="glClear"><int name="mask">16384</int></chunk>
<chunk name="glDrawArrays"><int name="mode">4</int><int name="first">0</int><int name="count">3</int></chunk>
<chunk name="glUseProgram"><int name="program">36</int></chunk>
<chunk name="glBindImageTexture"><int name="unit">2</int><int name="texture">55</int><int name="level">0</int><bool name="layered">false</bool><int name="layer">0</int><int name="access">35001</int><int name="format">32856</int></chunk>
<chunk name="glBindTextureUnit"><int name="texunit">5</int><int name="texture">54</int></chunk>
<chunk name="glDispatchCompute"><int name="num_groups_x">1</int><int name="num_groups_y">1</int><int name="num_groups_z">1</int></chunk>
<chunk name="glMemoryBarrier"><int name="barriers">8</int></chunk>
<chunk name="glUseProgram"><int name="program">0</int></chunk>
<chunk name="glBindProgramPipeline"><int name="pipeline">38</int></chunk>
<chunk name="glBindTextureUnit"><int name="texunit">6</int><int name="texture">55</int></chunk>
<chunk name="glDrawArrays"><int name="mode">4</int><int name="first">0</int><int name="count">3</int></chunk>
<chunk name="glBindProgramPipeline"><int name="pipeline">0</int></chunk>
<chunk name="glPopDebugGroup" />
<chunk name="glPushDebugGroup"><int name="source">33354</int><int name="id">0</int><int name="length">-1</int><string name="message">07 texture view of mip 1, invalidated as a texture</string></chunk>
<chunk name="glUseProgram"><int name="program">27</int></chunk>
<chunk name="glInvalidateTexImage"><int name="texture">60</int><int name="level">0</int></chunk>
<chunk name="glBindFramebuffer"><int name="target">36160</int><int name="framebuffer">59</int></chunk>
<chunk name="glDrawArrays"><int name="mode">4</int><int name="first">0</int><int name="count">3</int></chunk>
<chunk name="glPushDebugGroup"><int name="source">33354</int><int name="id">0</int><int name="length">-1</int><string name="message">08 target and program made and deleted in the frame</string></chunk>
<chunk name="glBindTexture"><int name="target">3553</int><int name="texture">97</int></chunk>
<chunk name="glBindFramebuffer"><int name="target">36160</int><int name="framebuffer">98</int></chunk>
<chunk name="glFramebufferTexture2D"><int name="framebuffer">98</int><int name="attachment">36064</int><int name="textarget">3553</int><int name="texture">97</int><int name="level">0</int></chunk>
<chunk name="glBindTexture"><int name="target">3553</int><int name="texture">58</int></chunk>
<chunk name="glUseProgram"><int name="program">99</int></chunk>
<chunk name="glDrawArrays"><int name="mode">4</int><int name="first">0</int><int name="count">3</int></chunk>
<chunk name="glPopDebugGroup" />
<chunk name="glPushDebugGroup"><int name="source">33354</int><int name="id">0</int><int name="length">-1</int><string name="message">09 MSAA window</string></chunk>
<chunk name="glBindFramebuffer"><int name="target">36160</int><int name="framebuffer">0</int></chunk>
<chunk name="glViewport"><int name="x">0</int><int name="y">0</int><int name="width">640</int><int name="height">360</int></chunk>
<chunk name="glClear"><int name="mask">17664</int></chunk>
<chunk name="glUseProgram"><int name="program">30</int></chunk>
<chunk name="glBindTextures"><int name="first">0</int><int name="count">3</int><array name="textures"><int>46</int><int>52</int><int>50</int></array></chunk>
<chunk name="glBindSampler"><int name="unit">0</int><int name="sampler">61</int></chunk>
<chunk name="glDrawArrays"><int name="mode">4</int><int name="first">0</int><int name="count">3</int></chunk>
<chunk name="glBindSampler"><int name="unit">0</int><int name="sampler">0</int></chunk>
<chunk name="glUseProgram"><int name="program">33</int></chunk>
<chunk name="glBindTextureUnit"><int name="texunit">0</int><int name="texture">41</int></chunk>
<chunk name="glBindTextureUnit"><int name="texunit">0</int><int name="texture">97</int></chunk>
<chunk name="glPopDebugGroup" />
<chunk name="eglSwapBuffers" />
<chunk name="Internal::End of Capture" />
</chunks></rdc>
