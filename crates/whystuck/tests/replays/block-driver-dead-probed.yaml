evidence:
  discovery:
    broken: {}
    resources: []
  hosts:
    lab-node:
      cni: []
      copies: []
      drivers:
        block-driver-dead.csi.example.com: >-
          its socket
          /var/lib/kubelet/plugins_registry/block-driver-dead.csi.example.com-reg.sock refuses connections
        block-unpublish.csi.example.com: null
        csi-folder-gone.csi.example.com: null
        csi-stray.csi.example.com: null
        csi-voldata.csi.example.com: null
        holder-loop.csi.example.com: null
        holder-socket.csi.example.com: null
      gaps: []
      hung: {}
      kernel: 7.3.0-fc-v793
      kubeconfig: /var/tmp/whystuck-lab/kubelet.conf
      kubelet:
        name: kubelet
        pid: 759
        since: "2025-01-01T11:57:37Z"
        state: S
        unit: null
      kubeletRoot: /var/lib/kubelet
      loops:
        /dev/loop12: >-
          /var/lib/kubelet/pods/00000020-0000-4000-8000-000000000020/volumes/kubernetes.io~csi/holder-loop/mount/guest.img
      mayDetachMounts: null
      mounts: []
      name: lab-node
      pods:
        00000001-0000-4000-8000-000000000001:
          bypassed: null
          cgroups:
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          containers: []
          devices:
          - changed: null
            files: []
            name: block-driver-dead
            plugin: kubernetes.io~csi
            record:
              usable:
                driver: block-driver-dead.csi.example.com
                handle: vol-block-driver-dead
                written: "2025-01-01T11:59:26.912019167Z"
            strays: []
          hasFolder: true
          hasRun: true
          isStatic: false
          members: []
          name: db
          namespace: null
          sandboxes: []
          volumes: []
      processes: {}
      runtime:
        daemon:
          name: containerd
          pid: 80
          since: "2025-01-01T11:57:10Z"
          state: S
          unit: null
        failure: null
        name: containerd
        socket: /run/containerd/containerd.sock
      seen:
      - processes
      - mounts
      - uses
      - folders
      - runtime
      - drivers
      uses: []
  objects:
  - detail: full
    kind: Node
    metadata:
      annotations:
        csi.volume.kubernetes.io/nodeid: (withheld)
        node.alpha.kubernetes.io/ttl: "0"
        volumes.kubernetes.io/controller-managed-attach-detach: "true"
      creationTimestamp: "2025-01-01T11:57:44Z"
      finalizerManagers: {}
      labels:
        beta.kubernetes.io/arch: amd64
        beta.kubernetes.io/os: linux
        kubernetes.io/arch: amd64
        kubernetes.io/hostname: lab-node
        kubernetes.io/os: linux
      name: lab-node
      uid: 00000010-0000-4000-8000-000000000010
    spec:
      unschedulable: false
    status:
      conditions:
      - lastHeartbeatTime: "2025-01-01T11:57:44Z"
        lastTransitionTime: "2025-01-01T11:57:44Z"
        message: kubelet has sufficient memory available
        reason: KubeletHasSufficientMemory
        status: "False"
        type: MemoryPressure
      - lastHeartbeatTime: "2025-01-01T11:57:44Z"
        lastTransitionTime: "2025-01-01T11:57:44Z"
        message: kubelet has no disk pressure
        reason: KubeletHasNoDiskPressure
        status: "False"
        type: DiskPressure
      - lastHeartbeatTime: "2025-01-01T11:57:44Z"
        lastTransitionTime: "2025-01-01T11:57:44Z"
        message: kubelet has sufficient PID available
        reason: KubeletHasSufficientPID
        status: "False"
        type: PIDPressure
      - lastHeartbeatTime: "2025-01-01T11:57:44Z"
        lastTransitionTime: "2025-01-01T11:57:44Z"
        message: kubelet is posting ready status
        reason: KubeletReady
        status: "True"
        type: Ready
      nodeInfo:
        architecture: amd64
        containerRuntimeVersion: containerd://1.6.20
        kernelVersion: 7.3.0-fc-v793
        kubeletVersion: v1.34.3
        operatingSystem: linux
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:23Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:48Z"
      finalizerManagers: {}
      labels: {}
      name: db
      namespace: block-driver-dead
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-jpljh
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: data
        persistentVolumeClaim:
          claimName: data
      - name: kube-api-access-jpljh
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:52Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:24Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:52Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:52Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:23Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://c0c9f804f77f104d0245f10fedac7bd0caadc396c8c7ccb9d869cc728f153be5
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:59:48Z"
      phase: Failed
  - detail: full
    kind: CSINode.storage.k8s.io
    metadata:
      annotations:
        storage.alpha.kubernetes.io/migrated-plugins: (withheld)
      creationTimestamp: "2025-01-01T11:57:44Z"
      finalizerManagers: {}
      labels: {}
      name: lab-node
      ownerReferences:
      - apiVersion: v1
        blockOwnerDeletion: false
        controller: false
        kind: Node
        name: lab-node
        uid: 00000010-0000-4000-8000-000000000010
      uid: 00000014-0000-4000-8000-000000000014
    spec:
      drivers:
      - name: csi-voldata.csi.example.com
      - name: csi-stray.csi.example.com
      - name: holder-loop.csi.example.com
      - name: block-unpublish.csi.example.com
      - name: block-driver-dead.csi.example.com
      - name: holder-socket.csi.example.com
      - name: csi-folder-gone.csi.example.com
  observations:
  - about:
      container: null
      key:
        kind: Pod
        name: db
        namespace: block-driver-dead
      uid: 00000001-0000-4000-8000-000000000001
      volume: data
    fact:
      count: 8
      detail: "Operation for \"{volumeName:kubernetes.io/csi/block-driver-dead.csi.example.com^vol-block-driver-dead podName:00000001-0000-4000-8000-000000000001 nodeName:}\" failed. No retries permitted until 2026-12-31 15:47:25.021775726 +0000 UTC m=+135.671784398 (durationBeforeRetry 500ms). Error: UnmapVolume.UnmapPodDevice failed for volume \"data\" (UniqueName: \"kubernetes.io/csi/block-driver-dead.csi.example.com^vol-block-driver-dead\") pod \"00000001-0000-4000-8000-000000000001\" (UID: \"00000001-0000-4000-8000-000000000001\") : kubernetes.io/csi: blockMapper.unpublishVolumeForBlock failed: rpc error: code = Unavailable desc = connection error: desc = \"transport: Error while dialing: dial unix /var/lib/kubelet/plugins_registry/block-driver-dead.csi.example.com-reg.sock: connect: connection refused\""
      logged:
      - 12-31 15:47:24
      - 12-31 15:48:28
      source: /var/log/kubelet.log
    meaning:
      also: null
      cause: csi-driver-missing
      culprit: block-driver-dead.csi.example.com
      state: null
      summary: CSI driver block-driver-dead.csi.example.com doesn't answer on its socket
      weak: false
question:
  overdue: 2
  topic:
    objects:
    - kind: Pod
      name: db
      namespace: block-driver-dead
time: "2025-01-01T12:00:00.508546616Z"
